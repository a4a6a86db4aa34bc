// An NVIDIA card, through its driver alone. The driver is opened at run time, so nothing of CUDA is needed to build.
#include <dlfcn.h>

#include <stdexcept>

#include "machine.h"

namespace scree {
namespace {

constexpr int kOutOfMemory = 2, kNoDevice = 100;
constexpr unsigned kThreadsInABlock = 128;
const char* const kOrCpu = ", or use --device cpu";

// One function of the driver's API.
template <class... Arguments> class Call {
 public:
  Call(void* library, const char* name) : name_(name), function_(reinterpret_cast<int (*)(Arguments...)>(dlsym(library, name))) {
    if (!function_) throw std::runtime_error(std::string("the NVIDIA driver lacks ") + name + ". Update it" + kOrCpu);
  }

  const char* name() const { return name_; }
  int operator()(Arguments... arguments) const { return function_(arguments...); }

 private:
  const char* name_;
  int (*function_)(Arguments...);
};

void* openDriver(const char* path) {
  void* library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
  if (!library) {
    throw std::runtime_error(std::string("no NVIDIA driver was found (") + dlerror() + "). Install one for CUDA 12 or later" + kOrCpu);
  }
  return library;
}

class Card final : public Machine {
 public:
  explicit Card(const char* driver) : library_(openDriver(driver)) {}

  ~Card() override {
    if (!context_) return;
    setContext_(context_);
    if (module_) unloadModule_(module_);
    releaseContext_(device_);
  }

  void start(const char* ptx) {
    int status = init_(0), cards = 0;
    if (status != kNoDevice) {
      check(init_.name(), status);
      check(countDevices_.name(), countDevices_(&cards));
    }
    if (cards == 0) {
      throw std::runtime_error(std::string("the NVIDIA driver sees no card. Check nvidia-smi and CUDA_VISIBLE_DEVICES") + kOrCpu);
    }
    check(getDevice_.name(), getDevice_(&device_, 0));
    check(getName_.name(), getName_(name_, int(sizeof name_) - 1, device_));
    check(retainContext_.name(), retainContext_(&context_, device_));
    call(loadModule_, &module_, ptx);
#define SCREE_FIND(name) call(getFunction_, &functions_.emplace_back(), module_, #name "Entry");
    SCREE_KERNELS(SCREE_FIND)
  }

  std::string name() const override { return name_; }

  void* allocate(size_t bytes) override {
    void* memory = nullptr;
    call(allocate_, &memory, bytes);
    return memory;
  }

  void release(void* memory) noexcept override {
    if (memory && setContext_(context_) == 0) free_(memory);
  }

  void clear(void* memory, size_t bytes) override { call(fill_, memory, uint8_t{0}, bytes); }
  void upload(void* to, const void* from, size_t bytes) override { call(upload_, to, from, bytes); }
  void download(void* to, const void* from, size_t bytes) override { call(download_, to, from, bytes); }

  void launch(Kernel kernel, int threads, const World& world) override {
    if (threads == 0) return;
    const void* arguments[] = {&world, &threads};
    call(launch_, functions_[size_t(kernel)], (threads + kThreadsInABlock - 1) / kThreadsInABlock, 1u, 1u, kThreadsInABlock,
         1u, 1u, 0u, nullptr, arguments, nullptr);
  }

 private:
  // A context belongs to a thread, and Java may call from any.
  template <class Function, class... Arguments> void call(const Function& function, Arguments... arguments) {
    check(setContext_.name(), setContext_(context_));
    check(function.name(), function(arguments...));
  }

  void check(const char* function, int status) const {
    if (status == 0) return;
    if (status == kOutOfMemory) {
      throw std::runtime_error(std::string("the card (") + name_ +
                               ") has too little free memory. Free some, use fewer grains" + kOrCpu);
    }
    const char* text = nullptr;
    describe_(status, &text);
    throw std::runtime_error(std::string("the NVIDIA driver failed in ") + function + " (" + (text ? text : "unknown error") +
                             "). Scree needs a card of compute capability 7.0 and a driver for CUDA 12: check both" + kOrCpu);
  }

  void* library_;
  Call<unsigned> init_{library_, "cuInit"};
  Call<int, const char**> describe_{library_, "cuGetErrorString"};
  Call<int*> countDevices_{library_, "cuDeviceGetCount"};
  Call<int*, int> getDevice_{library_, "cuDeviceGet"};
  Call<char*, int, int> getName_{library_, "cuDeviceGetName"};
  Call<void**, int> retainContext_{library_, "cuDevicePrimaryCtxRetain"};
  Call<int> releaseContext_{library_, "cuDevicePrimaryCtxRelease_v2"};
  Call<void*> setContext_{library_, "cuCtxSetCurrent"};
  Call<void**, const void*> loadModule_{library_, "cuModuleLoadData"};
  Call<void*> unloadModule_{library_, "cuModuleUnload"};
  Call<void**, void*, const char*> getFunction_{library_, "cuModuleGetFunction"};
  Call<void**, size_t> allocate_{library_, "cuMemAlloc_v2"};
  Call<void*> free_{library_, "cuMemFree_v2"};
  Call<void*, uint8_t, size_t> fill_{library_, "cuMemsetD8_v2"};
  Call<void*, const void*, size_t> upload_{library_, "cuMemcpyHtoD_v2"};
  Call<void*, const void*, size_t> download_{library_, "cuMemcpyDtoH_v2"};
  Call<void*, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, void*, const void**, void**> launch_{
      library_, "cuLaunchKernel"};

  int device_ = 0;
  char name_[128] = {};
  void* context_ = nullptr;
  void* module_ = nullptr;
  std::vector<void*> functions_;
};

}  // namespace

std::unique_ptr<Machine> openCard(const char* driver, const char* ptx) {
  auto card = std::make_unique<Card>(driver);
  card->start(ptx);
  return card;
}

}  // namespace scree
