#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <thread>
#include <vector>

namespace carom {

/// Threads that stay between jobs, since a frame's work can take less time than starting one.
class Crew {
public:
    using Job = std::function<void(std::size_t part)>;

    /// That of the calling thread. It lasts as long as the thread does.
    static Crew& mine();

    Crew() = default;
    Crew(const Crew&) = delete;
    Crew& operator=(const Crew&) = delete;
    ~Crew();

    /// Calls job(0) here and each further part on a thread of its own, always the same, so that its cache stays warm.
    /// Waits for all, and passes on what any has thrown.
    void run(std::size_t parts, const Job& job);

private:
    struct alignas(64) Member {
        /// Set by the caller, and cleared by the member.
        std::atomic<int> busy{0};
        /// None tells it to end.
        const Job* job = nullptr;
        std::exception_ptr failure;
        std::thread thread;
    };

    static void serve(Member& member, std::size_t part);
    static void start(Member& member, const Job* job);

    std::vector<std::unique_ptr<Member>> members_;
};

}  // namespace carom
