// Stands in for the NVIDIA driver, and runs each kernel as a plain loop. Words in its file's name give it a fault.
// Its memory can be reached only within its own calls, as a card's can.
#include <dlfcn.h>
#include <sys/mman.h>

#include <cstring>
#include <map>
#include <mutex>
#include <string>

#include "kernels.h"

#define EXPORT extern "C" __attribute__((visibility("default"))) int

namespace {

constexpr int kInvalidValue = 1, kOutOfMemory = 2, kNoDevice = 100, kInvalidContext = 201, kNotFound = 500;
constexpr size_t kSmallCardBytes = 1 << 20;

using Body = void (*)(const scree::World&, int);

std::mutex lock;
std::map<const char*, size_t> blocks;
thread_local void* context;

bool is(const char* fault) {
  Dl_info library;
  dladdr(&lock, &library);
  return std::strstr(std::strrchr(library.dli_fname, '/'), fault);
}

bool holds(const void* memory, size_t bytes) {
  const char* start = static_cast<const char*>(memory);
  auto after = blocks.upper_bound(start);
  return after != blocks.begin() && start + bytes <= std::prev(after)->first + std::prev(after)->second;
}

// Changing the protection takes long, so only a strict card does it.
void protect(int access) {
  static const bool strict = is("strict");
  for (auto block = blocks.begin(); strict && block != blocks.end(); ++block) {
    mprotect(const_cast<char*>(block->first), block->second, access);
  }
}

template <class Work> int onCard(const void* memory, size_t bytes, Work work) {
  std::lock_guard<std::mutex> guard(lock);
  if (!context) return kInvalidContext;
  if (memory && !holds(memory, bytes)) return kInvalidValue;
  protect(PROT_READ | PROT_WRITE);
  work();
  protect(PROT_NONE);
  return 0;
}

constexpr std::align_val_t kPage{4096};

}  // namespace

EXPORT cuInit(unsigned) { return is("absent") ? kNoDevice : 0; }
EXPORT cuGetErrorString(int, const char** text) { return *text = "the stand-in refused", 0; }
EXPORT cuDeviceGetCount(int* count) { return *count = 1, 0; }
EXPORT cuDeviceGet(int* device, int) { return *device = 0, 0; }
EXPORT cuDeviceGetName(char* name, int length, int) { return std::strncpy(name, "Stand-in", length), 0; }
EXPORT cuDevicePrimaryCtxRetain(void** retained, int) { return *retained = &lock, 0; }
EXPORT cuDevicePrimaryCtxRelease_v2(int) { return 0; }
EXPORT cuCtxSetCurrent(void* current) { return context = current, 0; }
EXPORT cuModuleLoadData(void** module, const char* ptx) { return *module = new std::string(ptx), 0; }
EXPORT cuModuleUnload(std::string* module) { return delete module, 0; }

// The PTX must have the entry, and give its first parameter the size that the host's compiler gives the world.
EXPORT cuModuleGetFunction(Body* function, const std::string* module, const char* name) {
  std::string parameter = std::string(name) + "_param_0[" + std::to_string(sizeof(scree::World)) + "]";
  if (module->find(parameter) == std::string::npos) return kNotFound;
#define SCREE_MATCH(kernel) \
  if (std::strcmp(name, #kernel "Entry") == 0) *function = [](const scree::World& world, int thread) { kernel(world, thread); };
  SCREE_KERNELS(SCREE_MATCH)
  return 0;
}

EXPORT cuMemAlloc_v2(void** memory, size_t bytes) {
  if (is("small") && bytes > kSmallCardBytes) return kOutOfMemory;
  return onCard(nullptr, 0, [&] {
    *memory = operator new((bytes + 4095) / 4096 * 4096, kPage);
    std::memset(*memory, 0xFF, bytes);
    blocks[static_cast<char*>(*memory)] = bytes;
  });
}

EXPORT cuMemFree_v2(char* memory) {
  return onCard(memory, 1, [&] {
    blocks.erase(memory);
    operator delete(memory, kPage);
  });
}

EXPORT cuMemsetD8_v2(void* to, unsigned char value, size_t bytes) {
  return onCard(to, bytes, [&] { std::memset(to, value, bytes); });
}

EXPORT cuMemcpyHtoD_v2(void* to, const void* from, size_t bytes) {
  return onCard(to, bytes, [&] { std::memcpy(to, from, bytes); });
}

EXPORT cuMemcpyDtoH_v2(void* to, const void* from, size_t bytes) {
  return onCard(from, bytes, [&] { std::memcpy(to, from, bytes); });
}

EXPORT cuLaunchKernel(Body function, unsigned blocksAcross, unsigned, unsigned, unsigned threadsInABlock, unsigned, unsigned,
                      unsigned, void*, void** arguments, void**) {
  static const bool backwards = is("backwards"), faulty = is("faulty");
  scree::World world = *static_cast<scree::World*>(arguments[0]);
  int threads = scree::least(*static_cast<int*>(arguments[1]), int(blocksAcross * threadsInABlock));
  if (faulty) world.law.rolls = false;
  return onCard(nullptr, 0, [&] {
    for (int thread = 0; thread < threads; thread++) function(world, backwards ? threads - 1 - thread : thread);
  });
}
