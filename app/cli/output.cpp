#include "app/cli/output.h"

#include <array>
#include <cerrno>
#include <cmath>
#include <cstdio>
#include <system_error>
#include <unistd.h>

#include <QGuiApplication>
#include <QLoggingCategory>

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

/// Makes 10 of 10.0, which a reader that wants an integer would refuse.
void shortenWholeNumbers(Report& value) {
    if (value.is_structured()) {
        for (Report& item : value) {
            shortenWholeNumbers(item);
        }
    } else if (value.is_number_float()) {
        if (const auto number = value.get<double>(); number == std::trunc(number) && std::abs(number) < 0x1p53) {
            value = static_cast<std::int64_t>(number);
        }
    }
}

std::string oneLine(const Report& value) {
    return value.dump(-1, ' ', false, Report::error_handler_t::replace);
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

void printVerdict(std::string_view text) {
    try {
        printResult(text);
    } catch (const OutputClosed&) {
        return;
    }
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

std::string reportText(Report report) {
    shortenWholeNumbers(report);
    std::string text;
    for (const auto& member : report.items()) {
        const Report& value = member.value();
        text += (text.empty() ? "{\n  " : ",\n  ") + oneLine(member.key()) + ": ";
        if (value.is_array() && !value.empty() && value.front().is_object()) {
            for (const Report& item : value) {
                text += (&item == &value.front() ? "[\n    " : ",\n    ") + oneLine(item);
            }
            text += "\n  ]";
        } else {
            text += oneLine(value);
        }
    }
    return text + "\n}\n";
}

const char* outcomeKey(ShotEnd::Kind kind) {
    return std::array{"goal", "drain", "escaped", "stuck", "moving", "won", "lost", "held", "removed", "runaway"}.at(
        static_cast<std::size_t>(kind));
}

void paintWithoutDisplay(const std::function<void()>& work) {
    // Fonts need an application. A desktop's theme or input method would look for a display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qunsetenv("QT_IM_MODULE");
    QGuiApplication::setDesktopSettingsAware(false);
    // Qt would complain that a server has no XDG_RUNTIME_DIR, which a picture does not need.
    QLoggingCategory::setFilterRules("default.warning=false");
    std::string program = "carom-cli";
    std::array<char*, 2> arguments{program.data(), nullptr};
    int count = 1;
    const QGuiApplication application(count, arguments.data());
    work();
}

}  // namespace carom::cli
