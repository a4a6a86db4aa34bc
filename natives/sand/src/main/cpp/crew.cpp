#include "crew.h"

#include <algorithm>
#include <cstdint>
#include <utility>

#ifdef __SSE2__
#include <xmmintrin.h>
#endif

namespace scree {
namespace {

constexpr int kSpins = 4000;

#ifdef __SSE2__
void relax() { _mm_pause(); }

// The speeds of a resting bed decay into denormal numbers, which are many times slower.
struct FlushToZero {
  unsigned before = _mm_getcsr();
  FlushToZero() { _mm_setcsr(before | 0x8040); }
  ~FlushToZero() { _mm_setcsr(before); }
};
#else
void relax() {}
struct [[maybe_unused]] FlushToZero {};
#endif

}  // namespace

Crew::~Crew() {
  {
    std::lock_guard<std::mutex> guard(lock_);
    closed_ = true;
  }
  wake_.notify_all();
  for (std::thread& helper : helpers_) helper.join();
}

void Crew::run(int count, const Task& task) {
  if (std::min(size(), count) <= 1) {
    FlushToZero flush;
    for (int index = 0; index < count; index++) task(index, 0);
    return;
  }
  members_ = std::min(size(), count);
  task_ = &task;
  for (int member = 0; member < members_; member++) {
    shares_[member].next = int(int64_t{count} * member / members_);
    shares_[member].end = int(int64_t{count} * (member + 1) / members_);
  }
  while (int(helpers_.size()) < members_ - 1) helpers_.emplace_back(&Crew::help, this, int(helpers_.size()) + 1);
  round_++;
  if (sleeping_ > 0) {
    std::lock_guard<std::mutex> guard(lock_);
    wake_.notify_all();
  }
  work(0);
  round_++;
  for (unsigned spins = 0; working_ > 0; spins++) spins < kSpins ? relax() : std::this_thread::yield();
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void Crew::help(int member) {
  for (unsigned done = 0; !closed_;) {
    auto wanted = [&] {
      unsigned round = round_;
      return closed_ || (round % 2 == 1 && round != done);
    };
    for (int spins = 0; spins < kSpins && !wanted(); spins++) relax();
    if (!wanted()) {
      std::unique_lock<std::mutex> guard(lock_);
      sleeping_++;
      wake_.wait(guard, wanted);
      sleeping_--;
    }
    working_++;
    done = round_;
    if (done % 2 == 1 && member < members_) work(member);
    working_--;
  }
}

void Crew::work(int member) {
  FlushToZero flush;
  try {
    for (int turn = 0; turn < members_; turn++) {
      Share& share = shares_[(member + turn) % members_];
      for (int index = share.next++; index < share.end; index = share.next++) (*task_)(index, member);
    }
  } catch (...) {
    std::lock_guard<std::mutex> guard(lock_);
    failure_ = std::current_exception();
  }
}

}  // namespace scree
