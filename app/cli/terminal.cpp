#include "app/cli/terminal.h"

#include <cerrno>
#include <cstdio>
#include <system_error>
#include <unistd.h>

#include "core/io/file_error.h"

namespace carom::cli {
namespace {

constexpr std::chrono::milliseconds progressPause{250};

/// Of the progress text that stands on the terminal now.
std::size_t progressWidth = 0;

void wipeProgress() {
    if (progressWidth > 0) {
        std::fputs(('\r' + std::string(progressWidth, ' ') + '\r').c_str(), stderr);
        progressWidth = 0;
    }
}

}  // namespace

void printResult(std::string_view text) {
    static const bool sharesTerminal = ::isatty(STDOUT_FILENO) != 0;
    if (sharesTerminal) {
        wipeProgress();
    }
    if (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0) {
        return;
    }
    const int cause = errno;
    if (cause == EPIPE) {
        throw OutputClosed();
    }
    throw FileError("Cannot write the output: " + std::generic_category().message(cause));
}

void printMessage(const std::string& text) {
    wipeProgress();
    std::fputs(("carom-cli: " + text + '\n').c_str(), stderr);
}

Progress::Progress(std::string label)
    : label_(std::move(label)),
      isOnTerminal_(::isatty(STDERR_FILENO) != 0),
      due_(std::chrono::steady_clock::now() + progressPause) {}

Progress::~Progress() {
    wipeProgress();
}

void Progress::show(double share) {
    if (!isOnTerminal_ || std::chrono::steady_clock::now() < due_) {
        return;
    }
    due_ = std::chrono::steady_clock::now() + progressPause;
    const std::string text = label_ + ": " + std::to_string(static_cast<int>(100 * share)) + "%";
    std::fputs(('\r' + text).c_str(), stderr);
    progressWidth = text.size();
}

}  // namespace carom::cli
