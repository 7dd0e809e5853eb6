#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "core/geometry/box.h"

namespace carom {

/// One time, never negative, for each index. It tells the earliest at once. Of equal times the lowest index comes
/// first.
class EventQueue {
public:
    explicit EventQueue(std::size_t size = 0) { resize(size); }

    double firstTime() const { return times_[firstIndex()]; }
    std::uint32_t firstIndex() const { return winners_[1]; }
    /// The earliest of the half that the first is not in, and so often the next.
    std::uint32_t runnerUp() const { return winnerAt(2) ^ winnerAt(3) ^ winners_[1]; }
    double timeOf(std::uint32_t index) const { return times_[index]; }
    std::size_t byteSize() const {
        return times_.capacity() * sizeof(double) + winners_.capacity() * sizeof(std::uint32_t);
    }

    void set(std::uint32_t index, double time) {
        if (index >= times_.size()) {
            resize(2 * std::size_t{index});
        }
        if (times_[index] == time) {
            return;
        }
        times_[index] = time;
        std::uint64_t earliest = rankOf(index);
        for (std::size_t at = times_.size() + index; at > 1; at /= 2) {
            // Who wins cannot be guessed, so this is arithmetic rather than a branch.
            const std::uint32_t rival = winnerAt(at ^ 1U);
            const std::uint64_t rank = rankOf(rival);
            const auto loses = static_cast<std::uint32_t>(rank < earliest + (rival < index ? 1 : 0));
            index ^= (index ^ rival) & (0 - loses);
            earliest = std::min(earliest, rank);
            winners_[at / 2] = index;
        }
    }

    /// For changing many at once, each index on one thread. Until `mend`, only this and timeOf may be called.
    void setUnordered(std::uint32_t index, double time) { times_[index] = time; }
    void mend() {
        for (std::size_t at = times_.size() - 1; at > 0; --at) {
            const std::uint32_t a = winnerAt(2 * at);
            const std::uint32_t b = winnerAt(2 * at + 1);
            winners_[at] = rankOf(a) < rankOf(b) + (a < b ? 1 : 0) ? a : b;
        }
    }

private:
    /// Orders as the time does. Adding 0 turns -0 into 0.
    std::uint64_t rankOf(std::uint32_t index) const { return std::bit_cast<std::uint64_t>(times_[index] + 0.0); }
    std::uint32_t winnerAt(std::size_t at) const {
        return at < times_.size() ? winners_[at] : static_cast<std::uint32_t>(at - times_.size());
    }

    void resize(std::size_t size) {
        times_.resize(std::max<std::size_t>(size, 2), infinity);
        winners_.resize(times_.size());
        mend();
    }

    std::vector<double> times_;
    /// A tournament: node n holds the earlier of nodes 2n and 2n + 1, and the indices follow as its leaves.
    std::vector<std::uint32_t> winners_;
};

}  // namespace carom
