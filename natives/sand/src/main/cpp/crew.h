#pragma once

#include <atomic>
#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace scree {

// Threads that share out numbered tasks, thousands of times a second. Each starts on the same run of tasks every time,
// whose data is still in its cache, and then helps the others. One thread at a time calls it, and works too.
class Crew {
 public:
  // The member is the thread's number, for memory that it alone uses.
  using Task = std::function<void(int index, int member)>;

  explicit Crew(int size) : shares_(size) {}
  ~Crew();

  int size() const { return int(shares_.size()); }
  void run(int count, const Task& task);

 private:
  struct alignas(64) Share {
    std::atomic<int> next;
    int end;
  };

  void help(int member);
  void work(int member);

  std::vector<Share> shares_;
  std::vector<std::thread> helpers_;
  const Task* task_ = nullptr;
  int members_ = 0;
  std::exception_ptr failure_;
  std::mutex lock_;
  std::condition_variable wake_;
  // Odd while a round is open. A helper that is late for a round stays out of it, and nobody waits for it.
  alignas(64) std::atomic<unsigned> round_{0};
  std::atomic<int> working_{0}, sleeping_{0};
  std::atomic<bool> closed_{false};
};

}  // namespace scree
