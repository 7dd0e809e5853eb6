#include "core/play/journal.h"

namespace carom::play {

void Journal::drop() {
    *this = {};
    isKept_ = false;
}

void Journal::appendTo(std::string& bytes) const {
    for (const auto& page : fullPages_) {
        bytes += *page;
    }
    bytes += open_;
    packAdvance(bytes);
}

void Journal::startEntry() {
    constexpr std::size_t pageBytes = 32'768;
    if (open_.size() >= pageBytes) {
        fullPages_.push_back(std::make_shared<const std::string>(open_));
        open_.clear();
    }
    packAdvance(open_);
    advance_.reset();
}

void Journal::packAdvance(std::string& bytes) const {
    if (advance_) {
        pack(bytes, Call::Advance, advance_->first, advance_->second);
    }
}

}  // namespace carom::play
