#pragma once

#include <functional>
#include <map>
#include <unordered_map>

#include <QImage>
#include <QPainterPath>

#include "app/canvas/camera.h"
#include "core/look/drawing.h"

class QPainter;

namespace carom {

inline look::View viewOf(const Camera& camera) {
    return {{{camera.zoom, 0}, {0, camera.zoom}, camera.offset},
            {1.0 * camera.size.width(), 1.0 * camera.size.height()}};
}

/// Paints the core's display lists, and keeps their lasting drawings as bitmaps from one frame to the next.
class DisplayPainter {
public:
    /// Gives a null image for a picture that it does not have.
    using Pictures = std::function<QImage(const std::string& name)>;

    explicit DisplayPainter(Pictures pictures) : source_(std::move(pictures)) {}
    /// Those of the files that a scene at this path names.
    static Pictures picturesBeside(const QString& scenePath);

    /// Fills the painter's device with the backdrop, unless that is clear, and paints the sprites through its
    /// transform.
    void paint(QPainter& painter, const look::DisplayList& list);

private:
    struct Bitmap {
        QImage image;
        /// Device pixels to a unit of the drawing, and where its corner lies among them.
        double scale = 0;
        QPoint corner;
        std::uint64_t lastFrame = 0;
    };

    /// Null where it would be too large.
    const Bitmap* bitmapOf(const look::Drawing& drawing, double scale);
    void forgetIdleBitmaps();
    void paintMarks(QPainter& painter, const look::Drawing& drawing);
    void paintPicture(QPainter& painter, const look::Picture& picture);
    void paintWords(QPainter& painter, const look::Words& words);

    Pictures source_;
    std::map<std::string, QImage> pictures_;
    /// The letters of each line, plain and bold, with their width.
    std::map<std::pair<std::string, bool>, std::pair<QPainterPath, double>> lines_;
    std::unordered_map<std::uint64_t, Bitmap> bitmaps_;
    std::uint64_t frame_ = 0;
};

}  // namespace carom
