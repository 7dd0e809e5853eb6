#include "core/sim/executor.h"

#include <atomic>
#include <chrono>
#include <exception>
#include <stdexcept>
#include <thread>
#include <utility>

namespace carom {
namespace {

/// Waking a sleeping thread takes tens of microseconds, so it stays awake for a wait of about that size.
void waitWhile(const std::atomic<int>& flag, int value) {
    const auto bedtime = std::chrono::steady_clock::now() + std::chrono::microseconds(200);
    while (flag == value && std::chrono::steady_clock::now() < bedtime) {
        std::this_thread::yield();
    }
    flag.wait(value);
}

std::exception_ptr attempt(const Executor::Job& job, std::size_t part) {
    try {
        job(part);
        return nullptr;
    } catch (...) {
        return std::current_exception();
    }
}

}  // namespace

class alignas(64) ThreadPool::Helper {
public:
    explicit Helper(std::size_t part) : thread_([this, part] { serve(part); }) {}
    ~Helper() {
        start(nullptr);
        thread_.join();
    }

    /// Null tells it to end.
    void start(const Job* job) {
        job_ = job;
        setBusy(1);
    }

    std::exception_ptr finish() {
        waitWhile(busy_, 1);
        return std::exchange(failure_, nullptr);
    }

private:
    void setBusy(int busy) {
        busy_ = busy;
        busy_.notify_all();
    }

    void serve(std::size_t part) {
        for (waitWhile(busy_, 0); job_; waitWhile(busy_, 0)) {
            failure_ = attempt(*job_, part);
            setBusy(0);
        }
    }

    std::atomic<int> busy_{0};
    const Job* job_ = nullptr;
    std::exception_ptr failure_;
    std::thread thread_;
};

ThreadPool::ThreadPool(int threads) {
    if (threads < 1) {
        throw std::invalid_argument("a thread pool needs a thread");
    }
    for (int part = 1; part < threads; ++part) {
        helpers_.push_back(std::make_unique<Helper>(part));
    }
}

ThreadPool::~ThreadPool() = default;

void ThreadPool::run(std::size_t parts, const Job& job) const {
    const std::lock_guard lock(running_);
    for (std::size_t i = 0; i + 1 < parts; ++i) {
        helpers_[i]->start(&job);
    }
    std::exception_ptr failure = attempt(job, 0);
    for (std::size_t i = 0; i + 1 < parts; ++i) {
        const std::exception_ptr own = helpers_[i]->finish();
        failure = failure ? failure : own;
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

}  // namespace carom
