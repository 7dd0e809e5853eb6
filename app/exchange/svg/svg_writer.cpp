#include <utility>

#include <QXmlStreamWriter>

#include "app/exchange/formats.h"
#include "app/exchange/svg/svg_carried.h"
#include "core/text/number_text.h"

namespace carom {
namespace svg {
namespace {

constexpr const char* launcherColor = "#d9822b";
constexpr std::array zoneColors{"#2e9e5b", "#d64545", "#8a63d2"};
/// In line widths.
constexpr double pageMargin = 10;
constexpr double dotRadius = 2;
constexpr double barrelLength = 8;

Box drawnBounds(const Scene& scene) {
    Box box;
    for (const Wall& wall : scene.walls) {
        box = box.with(wall.outline.bounds().widened(wall.thickness / 2));
    }
    for (const Zone& zone : scene.zones) {
        box = box.with(zone.outline.bounds());
    }
    for (const Ball& ball : scene.balls) {
        box = box.with(Box::around(ball.position, ball.radius));
    }
    for (const Launcher& launcher : scene.launchers) {
        box = box.with(launcher.position);
    }
    return box.isEmpty() ? Box{{}, {100, 100}} : box;
}

std::string spacedNumbers(std::initializer_list<double> numbers) {
    std::string text;
    for (const double number : numbers) {
        text += text.empty() ? "" : " ";
        appendNumber(text, number);
    }
    return text;
}

class DrawingWriter {
public:
    explicit DrawingWriter(const Scene& scene) : scene_(scene), xml_(&bytes_) {
        for (const Material& material : scene.materials) {
            colors_.emplace(material.name, material.color);
        }
    }

    std::string write() {
        xml_.setAutoFormatting(true);
        xml_.setAutoFormattingIndent(2);
        xml_.writeStartDocument();
        startPage();
        std::map<std::string, std::vector<std::function<void()>>> onLayer;
        for (const Layer& layer : scene_.layers) {
            onLayer.try_emplace(layer.name);
        }
        // Zones lie under the rest.
        sortOut(scene_.zones, onLayer);
        sortOut(scene_.walls, onLayer);
        sortOut(scene_.launchers, onLayer);
        sortOut(scene_.balls, onLayer);
        for (std::size_t i = 0; i < scene_.layers.size(); ++i) {
            startLayer(scene_.layers[i], i);
            for (const auto& drawLater : std::exchange(onLayer[scene_.layers[i].name], {})) {
                drawLater();
            }
            xml_.writeEndElement();
        }
        xml_.writeEndDocument();
        return bytes_.toStdString();
    }

private:
    void set(const char* name, const std::string& value) { xml_.writeAttribute(name, QString::fromStdString(value)); }
    void set(const char* name, double value) { set(name, numberText(value)); }

    void startPage() {
        const Box bounds = drawnBounds(scene_);
        lineWidth_ = std::max(1.0, std::round(bounds.longerSide() / 500));
        const Box page = bounds.widened(pageMargin * lineWidth_);
        const Vec2 corner{std::floor(page.low.x), std::floor(page.low.y)};
        const Vec2 size = Vec2{std::ceil(page.high.x), std::ceil(page.high.y)} - corner;
        xml_.writeStartElement("svg");
        set("xmlns", "http://www.w3.org/2000/svg");
        set("xmlns:inkscape", "http://www.inkscape.org/namespaces/inkscape");
        set("xmlns:sodipodi", "http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd");
        set("width", size.x);
        set("height", size.y);
        set("viewBox", spacedNumbers({corner.x, corner.y, size.x, size.y}));
        set("stroke-linecap", "round");
        set("stroke-linejoin", "round");
        set(mark::settings, jsonFitForXml(carriedSettings(scene_)));
    }

    void startLayer(const Layer& layer, std::size_t place) {
        xml_.writeStartElement("g");
        set("inkscape:groupmode", "layer");
        set("inkscape:label", labelOf(layer.name));
        set(mark::layer, std::to_string(place));
        if (layer.hidden || layer.off) {
            set("style", layer.hidden ? "display:none" : "opacity:0.3");
        }
        if (layer.locked) {
            set("sodipodi:insensitive", "true");
        }
    }

    /// Draws the objects that are on no layer, and leaves the others with their layers.
    template <class T>
    void sortOut(const ObjectList<T>& list, std::map<std::string, std::vector<std::function<void()>>>& onLayer) {
        for (std::size_t i = 0; i < list.size(); ++i) {
            const auto layer = onLayer.find(list[i].layer);
            if (list[i].layer.empty() || layer == onLayer.end()) {
                draw(list[i], i);
                continue;
            }
            layer->second.emplace_back([this, &list, i] {
                T object = list[i];
                object.layer.clear();
                draw(object, i);
            });
        }
    }

    std::string colorOf(const Surface& surface, const char* plain) const {
        const auto found = colors_.find(surface.material);
        return found == colors_.end() || found->second.empty() ? plain : found->second;
    }

    void startShape(const Outline& outline) {
        xml_.writeEmptyElement("path");
        if (outline.pieceCount() > 0) {
            set("d", pathData(outline));
        }
    }

    void setStroke(const std::string& color, double width, const char* fill = "none") {
        set("fill", fill);
        set("stroke", color);
        set("stroke-width", width);
    }

    void carry(AnyObject object, std::size_t place, const Outline& outline) {
        const Object& common = commonOf(object);
        set("id", elementIdOf(common.id));
        if (!common.name.empty()) {
            set("inkscape:label", labelOf(common.name));
        }
        set(mark::kinds.at(object.index()), jsonFitForXml(carriedKeys(object)));
        set(mark::order, std::to_string(place));
        if (const std::optional<Circle>& circle = outline.circle) {
            set(mark::circle, spacedNumbers({circle->center.x, circle->center.y, circle->radius}));
        }
        std::string points;
        for (const Node& node : outline.nodes) {
            points += (points.empty() ? "" : ", ") + spacedNumbers({node.point.x, node.point.y, node.bulge});
        }
        if (!points.empty()) {
            set(mark::points, points);
        }
    }

    void decorate(Id owner, const Piece& piece, const std::string& color, double width,
                  const std::string& number = "true") {
        startShape({.nodes = {{piece.from, piece.bulge}, {piece.to}}});
        setStroke(color, width);
        set(mark::decoration, number);
        set(mark::owner, std::to_string(owner));
    }

    void draw(const Wall& wall, std::size_t place) {
        const double width = wall.thickness > 0 ? wall.thickness : lineWidth_;
        // A group moves a wall with the strokes of its pieces. Inkscape also keeps a group's transform, which tells of
        // a flip that would leave a straight line's coordinates as they were.
        const bool isGrouped = !wall.pieces.empty() || wall.oneWay || wall.motion;
        if (isGrouped) {
            xml_.writeStartElement("g");
        }
        startShape(wall.outline);
        setStroke(colorOf(wall.surface, plainWallColor), width);
        carry(wall, place, wall.outline);
        if (wall.thickness == 0) {
            set(mark::hairline, lineWidth_);
        }
        for (const auto& [index, surface] : wall.pieces) {
            if (!wall.outline.circle && index < wall.outline.pieceCount() && !surface.material.empty()) {
                decorate(wall.id, wall.outline.piece(index), colorOf(surface, plainWallColor), width,
                         std::to_string(index));
            }
        }
        if (isGrouped) {
            xml_.writeEndElement();
        }
    }

    void draw(const Zone& zone, std::size_t place) {
        const char* color = zoneColors.at(static_cast<std::size_t>(zone.kind));
        startShape(zone.outline);
        setStroke(color, lineWidth_ / 2, color);
        set("fill-opacity", "0.2");
        set("fill-rule", "evenodd");
        carry(zone, place, zone.outline);
    }

    void draw(const Ball& ball, std::size_t place) {
        const Outline ring = Outline::ring(ball.position, ball.radius > 0 ? ball.radius : dotRadius * lineWidth_);
        startShape(ring);
        set("fill", colorOf(ball.surface, plainBallColor));
        carry(ball, place, ring);
    }

    void draw(const Launcher& launcher, std::size_t place) {
        const Vec2 aim = middleAimOf(launcher);
        const Outline ring = Outline::ring(launcher.position, 2 * dotRadius * lineWidth_);
        xml_.writeStartElement("g");
        decorate(launcher.id, {launcher.position, launcher.position + barrelLength * lineWidth_ * aim}, launcherColor,
                 dotRadius * lineWidth_);
        startShape(ring);
        set("fill", launcherColor);
        carry(launcher, place, ring);
        xml_.writeEndElement();
    }

    const Scene& scene_;
    QByteArray bytes_;
    QXmlStreamWriter xml_;
    std::map<std::string, std::string> colors_;
    /// Of a wall without thickness.
    double lineWidth_ = 1;
};

}  // namespace
}  // namespace svg

std::string svgText(const Scene& scene) {
    return svg::DrawingWriter(scene).write();
}

}  // namespace carom
