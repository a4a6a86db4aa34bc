#include <sys/mman.h>

#include <cstdlib>
#include <cstring>
#include <new>

#include "machine.h"

namespace scree {
namespace {

class Host final : public Machine {
 public:
  Host(Crew& crew, std::string name) : crew_(crew), name_(std::move(name)) {}

  std::string name() const override { return name_; }

  // Huge pages spare a large bed most of its misses in the address cache.
  void* allocate(size_t bytes) override {
    void* memory = nullptr;
    if (posix_memalign(&memory, bytes >= 2 * kHugePage ? kHugePage : kCacheLine, bytes) != 0) throw std::bad_alloc();
    if (bytes >= 2 * kHugePage) madvise(memory, bytes, MADV_HUGEPAGE);
    return memory;
  }

  void release(void* memory) noexcept override { std::free(memory); }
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
  static constexpr size_t kCacheLine = 64, kHugePage = 2 << 20;

  Crew& crew_;
  std::string name_;
};

}  // namespace

std::unique_ptr<Machine> openHost(Crew& crew, std::string name) { return std::make_unique<Host>(crew, std::move(name)); }

}  // namespace scree
