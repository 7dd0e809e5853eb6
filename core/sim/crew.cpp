#include "core/sim/crew.h"

#include <chrono>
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

std::exception_ptr attempt(const Crew::Job& job, std::size_t part) {
    try {
        job(part);
        return nullptr;
    } catch (...) {
        return std::current_exception();
    }
}

}  // namespace

Crew& Crew::mine() {
    thread_local Crew crew;
    return crew;
}

Crew::~Crew() {
    for (const auto& member : members_) {
        start(*member, nullptr);
        member->thread.join();
    }
}

void Crew::start(Member& member, const Job* job) {
    member.job = job;
    member.busy = 1;
    member.busy.notify_all();
}

void Crew::serve(Member& member, std::size_t part) {
    for (waitWhile(member.busy, 0); member.job; waitWhile(member.busy, 0)) {
        member.failure = attempt(*member.job, part);
        member.busy = 0;
        member.busy.notify_all();
    }
}

void Crew::run(std::size_t parts, const Job& job) {
    members_.reserve(parts - 1);
    while (members_.size() + 1 < parts) {
        auto member = std::make_unique<Member>();
        member->thread = std::thread(serve, std::ref(*member), members_.size() + 1);
        members_.push_back(std::move(member));
    }
    for (std::size_t i = 0; i + 1 < parts; ++i) {
        start(*members_[i], &job);
    }
    std::exception_ptr failure = attempt(job, 0);
    for (std::size_t i = 0; i + 1 < parts; ++i) {
        waitWhile(members_[i]->busy, 1);
        failure = failure ? failure : members_[i]->failure;
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

}  // namespace carom
