#include <sys/mman.h>

#include <cstring>
#include <map>
#include <new>

#include "machine.h"

namespace scree {
namespace {

class Host final : public Machine {
 public:
  Host(Crew& crew, std::string name) : crew_(crew), name_(std::move(name)) {}

  std::string name() const override { return name_; }

  // Whole pages go back to the system when an array is outgrown, and huge ones spare a large bed misses in the address cache.
  void* allocate(size_t bytes) override {
    if (bytes < kLargeBytes) return operator new(bytes, kCacheLine);
    void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) throw std::bad_alloc();
    madvise(memory, bytes, MADV_HUGEPAGE);
    lengths_[memory] = bytes;
    return memory;
  }

  void release(void* memory) noexcept override {
    if (auto length = lengths_.extract(memory)) {
      munmap(memory, length.mapped());
    } else {
      operator delete(memory, kCacheLine);
    }
  }

  void clear(void* memory, size_t bytes) override { std::memset(memory, 0, bytes); }
  void upload(void* to, const void* from, size_t bytes) override { std::memcpy(to, from, bytes); }
  void download(void* to, const void* from, size_t bytes) override { std::memcpy(to, from, bytes); }

  void launch(Kernel kernel, int threads, const World& world) override {
    bool chunked = kernel == Kernel::surveyChunk || kernel == Kernel::sumChunk || kernel == Kernel::scanChunk;
    int batch = chunked ? 16 : 2048;
    crew_.run((threads + batch - 1) / batch, [&](int index, int) {
      int from = index * batch, to = least(threads, from + batch);
#define SCREE_LOOP(name) \
  if (kernel == Kernel::name) \
    for (int thread = from; thread < to; thread++) name(world, thread);
      SCREE_SHARED_KERNELS(SCREE_LOOP)
    });
  }

 private:
  static constexpr size_t kLargeBytes = 4 << 20;
  static constexpr std::align_val_t kCacheLine{64};

  std::map<void*, size_t> lengths_;
  Crew& crew_;
  std::string name_;
};

}  // namespace

std::unique_ptr<Machine> openHost(Crew& crew, std::string name) { return std::make_unique<Host>(crew, std::move(name)); }

}  // namespace scree
