#include <array>

#include "app/exchange/svg/svg_pen.h"
#include "app/exchange/svg/svg_values.h"

namespace carom::svg {
namespace {

constexpr std::string_view absoluteCommands = "MLHVCSQTAZ";
constexpr std::string_view relativeCommands = "mlhvcsqtaz";
constexpr std::array<std::size_t, 10> argumentCounts{2, 2, 1, 1, 6, 4, 4, 2, 7, 0};

class PathDataReader {
public:
    PathDataReader(std::string_view data, Pen& pen) : scanner_(data), pen_(pen) {}

    bool read() {
        if (!scanner_.atEnd() && scanner_.peek() != 'M' && scanner_.peek() != 'm') {
            return false;
        }
        while (!scanner_.atEnd()) {
            if (!takeCommand() || !takeArguments()) {
                return false;
            }
            draw();
            previous_ = command_;
        }
        return true;
    }

private:
    /// Without a letter the last command repeats, and a move goes on as a line.
    bool takeCommand() {
        const char letter = scanner_.peek();
        const std::size_t place = std::min(absoluteCommands.find(letter), relativeCommands.find(letter));
        if (place == std::string_view::npos) {
            command_ = command_ == 'M' ? 'L' : command_;
            return command_ != 'Z';
        }
        scanner_.take(letter);
        command_ = absoluteCommands[place];
        isRelative_ = letter != command_;
        return true;
    }

    std::optional<double> takeFlag() {
        if (scanner_.take('0')) {
            return 0;
        }
        return scanner_.take('1') ? std::optional(1.0) : std::nullopt;
    }

    bool takeArguments() {
        for (std::size_t i = 0; i < argumentCounts.at(absoluteCommands.find(command_)); ++i) {
            const auto value = command_ == 'A' && (i == 3 || i == 4) ? takeFlag() : scanner_.number();
            if (!value) {
                return false;
            }
            arguments_.at(i) = *value;
            scanner_.take(',');
        }
        return true;
    }

    Vec2 base() const { return isRelative_ ? pen_.position() : Vec2{}; }
    Vec2 point(std::size_t first) const { return base() + Vec2{arguments_.at(first), arguments_.at(first + 1)}; }

    /// The last control point mirrored, if one of `kin` left it.
    Vec2 smoothControl(std::string_view kin) const {
        return kin.find(previous_) == std::string_view::npos ? pen_.position() : 2 * pen_.position() - control_;
    }

    void cubic(Vec2 first, Vec2 second, Vec2 end) {
        control_ = second;
        pen_.cubicTo(first, second, end);
    }

    void quadratic(Vec2 control, Vec2 end) {
        control_ = control;
        pen_.cubicTo(mix(pen_.position(), control, 2.0 / 3), mix(end, control, 2.0 / 3), end);
    }

    void draw() {
        switch (command_) {
            case 'M':
                return pen_.moveTo(point(0));
            case 'L':
                return pen_.lineTo(point(0));
            case 'H':
                return pen_.lineTo({base().x + arguments_[0], pen_.position().y});
            case 'V':
                return pen_.lineTo({pen_.position().x, base().y + arguments_[0]});
            case 'C':
                return cubic(point(0), point(2), point(4));
            case 'S':
                return cubic(smoothControl("CS"), point(0), point(2));
            case 'Q':
                return quadratic(point(0), point(2));
            case 'T':
                return quadratic(smoothControl("QT"), point(0));
            case 'A':
                return pen_.arcTo({arguments_[0], arguments_[1]}, arguments_[2], arguments_[3] != 0, arguments_[4] != 0,
                                  point(5));
            default:
                return pen_.close();
        }
    }

    Scanner scanner_;
    Pen& pen_;
    char command_ = 'M';
    char previous_ = 'M';
    bool isRelative_ = false;
    std::array<double, 7> arguments_{};
    Vec2 control_;
};

}  // namespace

bool drawPathData(std::string_view data, Pen& pen) {
    return data == "none" || PathDataReader(data, pen).read();
}

}  // namespace carom::svg
