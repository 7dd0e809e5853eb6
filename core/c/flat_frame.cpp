#include "core/c/flat_frame.h"

#include <cstring>
#include <unordered_set>

#include <carom/stage.h>

namespace carom::c {
namespace {

static_assert(static_cast<int>(look::Brush::Kind::Radial) == CAROM_BRUSH_RADIAL);
static_assert(static_cast<int>(look::Path::Verb::Close) == CAROM_PATH_CLOSE);
static_assert(static_cast<int>(Look::Align::Right) == CAROM_ALIGN_RIGHT);

class FrameWriter {
public:
    explicit FrameWriter(std::vector<double>& frame) : frame_(frame) {}

    void write(const auto&... values) { (add(values), ...); }

private:
    template <class Number>
    requires std::is_arithmetic_v<Number> || std::is_enum_v<Number>
    void add(Number number) { frame_.push_back(static_cast<double>(number)); }

    void add(Vec2 point) { write(point.x, point.y); }
    void add(const Affine& placement) { write(placement.xAxis, placement.yAxis, placement.origin); }
    void add(look::Rgba color) { add(((color.r * 256.0 + color.g) * 256 + color.b) * 256 + color.a); }
    void add(const look::Brush& brush) { write(brush.kind, brush.color, brush.endColor, brush.start, brush.end); }

    void add(const std::string& text) {
        add(text.size());
        const std::size_t start = frame_.size();
        frame_.resize(start + (text.size() + sizeof(double) - 1) / sizeof(double));
        std::memcpy(frame_.data() + start, text.data(), text.size());
    }

    void add(const look::Path& path) {
        using Verb = look::Path::Verb;
        add(path.verbs.size());
        auto point = path.points.begin();
        for (const Verb verb : path.verbs) {
            add(verb);
            for (int left = verb == Verb::Cubic ? 3 : static_cast<int>(verb != Verb::Close); left > 0; --left) {
                add(*point++);
            }
        }
    }

    void add(const look::Shape& shape) { write(CAROM_MARK_SHAPE, shape.fill, shape.stroke, shape.width, shape.path); }

    void add(const look::Picture& picture) {
        write(CAROM_MARK_PICTURE, picture.placement, picture.opacity, picture.clip, picture.name);
    }

    void add(const look::Words& words) {
        write(CAROM_MARK_WORDS, words.placement, words.size, words.width, words.align, words.color, words.isBold,
              words.text);
    }

    void add(const look::Drawing& drawing) {
        write(drawing.bounds.low, drawing.bounds.high, drawing.marks.size());
        for (const look::Mark& mark : drawing.marks) {
            std::visit([this](const auto& kind) { this->add(kind); }, mark);
        }
    }

    std::vector<double>& frame_;
};

}  // namespace

void flatten(const look::DisplayList& list, std::span<const double> keptKeys, std::vector<double>& frame) {
    std::unordered_set<double> known(keptKeys.begin(), keptKeys.end());
    frame.clear();
    FrameWriter writer(frame);
    writer.write(list.backdrop, list.sprites.size());
    for (const look::Sprite& sprite : list.sprites) {
        const auto key = static_cast<double>(sprite.drawing->key);
        const bool isSent = key == 0 || known.insert(key).second;
        writer.write(key, sprite.opacity, sprite.placement, 0);
        if (isSent) {
            const std::size_t start = frame.size();
            writer.write(*sprite.drawing);
            frame[start - 1] = static_cast<double>(frame.size() - start);
        }
    }
}

}  // namespace carom::c
