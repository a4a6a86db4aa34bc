#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "crew.h"
#include "kernels.h"

namespace scree {

// Where the grains live and the kernels run. A failure throws an exception whose message is for the user.
class Machine {
 public:
  virtual ~Machine() = default;
  virtual std::string name() const = 0;
  virtual void* allocate(size_t bytes) = 0;
  virtual void release(void* memory) noexcept = 0;
  virtual void clear(void* memory, size_t bytes) = 0;
  virtual void upload(void* to, const void* from, size_t bytes) = 0;
  virtual void download(void* to, const void* from, size_t bytes) = 0;
  virtual void launch(Kernel kernel, int threads, const World& world) = 0;
};

std::unique_ptr<Machine> openHost(Crew& crew, std::string name);
std::unique_ptr<Machine> openCard(const char* driver, const char* ptx);

// An array in a machine's memory.
template <class T> class Buffer {
 public:
  explicit Buffer(Machine& machine) : machine_(machine) {}
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer() { machine_.release(data_); }

  T* data() const { return data_; }

  // What it held is lost.
  T* reserve(size_t count) {
    if (count >= capacity_) {
      machine_.release(std::exchange(data_, nullptr));
      capacity_ = 0;
      size_t roomy = count + count / 8 + 1;
      data_ = static_cast<T*>(machine_.allocate(roomy * sizeof(T)));
      capacity_ = roomy;
    }
    return data_;
  }

  T* zeros(size_t count) {
    machine_.clear(reserve(count), count * sizeof(T));
    return data_;
  }

  T* assign(const T* values, size_t count) {
    reserve(count);
    write(0, values, count);
    return data_;
  }

  T* assign(const std::vector<T>& values) { return assign(values.data(), values.size()); }

  void write(size_t first, const T* values, size_t count) {
    if (count > 0) machine_.upload(data_ + first, values, count * sizeof(T));
  }

  std::vector<T> read(size_t first, size_t count) const {
    std::vector<T> values(count);
    if (count > 0) machine_.download(values.data(), data_ + first, count * sizeof(T));
    return values;
  }

  void swap(Buffer& other) {
    std::swap(data_, other.data_);
    std::swap(capacity_, other.capacity_);
  }

 private:
  Machine& machine_;
  T* data_ = nullptr;
  size_t capacity_ = 0;
};

}  // namespace scree
