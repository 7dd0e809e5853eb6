#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <memory>
#include <mutex>
#include <vector>

namespace carom {

/// The threads that a caller lends to the core, which starts none by itself. No result depends on them.
class Executor {
public:
    using Job = std::function<void(std::size_t part)>;

    virtual ~Executor() = default;

    /// At least 1.
    virtual std::size_t threadCount() const = 0;
    /// Calls the job once for each of 1 to threadCount() parts, in any order and on any threads. Waits for all, and
    /// then passes on what any has thrown. Several threads may call it at once, but a job may not.
    virtual void run(std::size_t parts, const Job& job) const = 0;

    /// Calls job(index, part) for each index below `count`, on whichever part's thread is free first.
    template <class IndexJob>
    void forEach(std::size_t count, const IndexJob& job) const {
        std::atomic<std::size_t> next = 0;
        run(threadCount(), [&](std::size_t part) {
            for (std::size_t index = next++; index < count; index = next++) {
                job(index, part);
            }
        });
    }
};

/// An executor for callers that have none. Its threads stay awake for a moment between jobs, since a frame's work can
/// take less time than waking one.
class ThreadPool final : public Executor {
public:
    /// The thread that calls `run` is one of them. Throws std::invalid_argument for fewer than one.
    explicit ThreadPool(int threads);
    ~ThreadPool() override;

    std::size_t threadCount() const override { return helpers_.size() + 1; }
    /// Part 0 runs here and each other on a thread of its own, always the same, so that its cache stays warm.
    void run(std::size_t parts, const Job& job) const override;

private:
    class Helper;

    std::vector<std::unique_ptr<Helper>> helpers_;
    mutable std::mutex running_;
};

}  // namespace carom
