#include <cstdint>

#include <QXmlStreamWriter>

#include "app/exchange/formats.h"
#include "app/exchange/svg/svg_carried.h"
#include "core/scene/groups.h"
#include "core/text/number_text.h"

namespace carom {
namespace svg {
namespace {

constexpr const char* launcherColor = "#d9822b";
constexpr const char* artColor = "#9a6fb0";
constexpr std::array zoneColors{"#2e9e5b", "#d64545", "#8a63d2", "#1a9bb0"};
constexpr const char* disabledOpacity = "0.35";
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
    for (const Art& art : scene.art) {
        box = box.with(art.outline.bounds());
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
    explicit DrawingWriter(const Scene& scene)
        : scene_(scene), xml_(&bytes_), rulesOfGroup_(carriedRulesOfGroups(scene)) {
        for (const Material& material : scene.materials) {
            colors_.emplace(material.name, material.color);
        }
        for (std::size_t i = 0; i < scene.layers.size(); ++i) {
            layerPlaces_.emplace(scene.layers[i].name, i);
        }
    }

    std::string write() {
        xml_.setAutoFormatting(true);
        xml_.setAutoFormattingIndent(2);
        xml_.writeStartDocument();
        startPage();
        // Art and zones lie under the rest.
        sortOut(scene_.art);
        sortOut(scene_.zones);
        sortOut(scene_.walls);
        sortOut(scene_.launchers);
        sortOut(scene_.balls);
        sortOutGroups();
        drawAll(onLayer_[noLayer]);
        for (std::size_t i = 0; i < scene_.layers.size(); ++i) {
            startLayer(scene_.layers[i], i);
            drawAll(onLayer_[i]);
            xml_.writeEndElement();
        }
        spansLayers_ = true;
        drawAll(onLayer_[severalLayers]);
        xml_.writeEndDocument();
        return bytes_.toStdString();
    }

private:
    using Drawings = std::vector<std::function<void()>>;
    /// In place of a layer's place in the scene's list.
    static constexpr std::size_t noLayer = SIZE_MAX;
    static constexpr std::size_t severalLayers = SIZE_MAX - 1;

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
        if (!scene_.rules.empty()) {
            set(mark::rules, jsonFitForXml(carriedRules(scene_)));
        }
    }

    void startLayer(const Layer& layer, std::size_t place) {
        xml_.writeStartElement("g");
        set("inkscape:groupmode", "layer");
        set("inkscape:label", labelOf(layer.name));
        set(mark::layer, std::to_string(place));
        showAsOn(layer);
        if (layer.locked) {
            set("sodipodi:insensitive", "true");
        }
    }

    static void drawAll(const Drawings& drawings) {
        for (const auto& drawLater : drawings) {
            drawLater();
        }
    }

    /// Leaves each object with its group, or else with its layer.
    template <class T>
    void sortOut(const ObjectList<T>& list) {
        for (std::size_t i = 0; i < list.size(); ++i) {
            const auto found = layerPlaces_.find(list[i].layer);
            const std::size_t layer = list[i].layer.empty() || found == layerPlaces_.end() ? noLayer : found->second;
            if (list[i].group != 0) {
                std::size_t& shared = layerOfGroup_.try_emplace(outermostOf(scene_, list[i].id), layer).first->second;
                shared = shared == layer ? layer : severalLayers;
            }
            (list[i].group == 0 ? onLayer_[layer] : inGroup_[list[i].group]).emplace_back([this, &list, i, layer] {
                T object = list[i];
                object.layer = layer == noLayer ? object.layer : "";
                markedLayer_ = spansLayers_ ? layer : noLayer;
                if constexpr (requires { object.enabled; }) {
                    isFaint_ = !object.enabled;
                }
                draw(object, i);
                isFaint_ = false;
            });
        }
    }

    /// A group that spans layers stays whole, and so lies on none of them.
    void sortOutGroups() {
        std::size_t place = 0;
        for (const std::string& keys : carriedGroups(scene_)) {
            const Group& group = scene_.groups[place];
            const std::size_t layer = layerOfGroup_.try_emplace(group.id, noLayer).first->second;
            (group.group == 0 ? onLayer_[layer] : inGroup_[group.group]).emplace_back([this, keys, place] {
                drawGroup(scene_.groups[place], keys, place);
            });
            ++place;
        }
    }

    void drawGroup(const Group& group, const std::string& keys, std::size_t place) {
        xml_.writeStartElement("g");
        set("id", elementIdOf(group.id));
        if (!titleOf(group).empty()) {
            set("inkscape:label", labelOf(titleOf(group)));
        }
        set(mark::group, jsonFitForXml(keys));
        set(mark::order, std::to_string(place));
        if (const auto rules = rulesOfGroup_.find(group.id); rules != rulesOfGroup_.end()) {
            set(mark::rules, jsonFitForXml(rules->second));
        }
        drawAll(inGroup_[group.id]);
        xml_.writeEndElement();
    }

    void showAsOn(const Layer& layer) {
        if (layer.hidden || layer.off) {
            set("style", layer.hidden ? "display:none" : "opacity:0.3");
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
        if (isFaint_) {
            set("opacity", disabledOpacity);
        }
        if (markedLayer_ != noLayer) {
            set(mark::onLayer, std::to_string(markedLayer_));
            showAsOn(scene_.layers[markedLayer_]);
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
        const bool isSensor = zone.kind == Zone::Kind::Sensor;
        set("fill-opacity", isSensor ? "0.1" : "0.2");
        if (isSensor) {
            set("stroke-dasharray", spacedNumbers({3 * lineWidth_, 2 * lineWidth_}));
        }
        set("fill-rule", "evenodd");
        carry(zone, place, zone.outline);
    }

    /// Only its place is shown. Its look travels in its keys.
    void draw(const Art& art, std::size_t place) {
        startShape(art.outline);
        setStroke(artColor, lineWidth_ / 2);
        set("stroke-dasharray", spacedNumbers({lineWidth_ / 2, 1.5 * lineWidth_}));
        carry(art, place, art.outline);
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
    std::map<Id, std::string> rulesOfGroup_;
    std::map<std::string, std::string> colors_;
    std::map<std::string, std::size_t> layerPlaces_;
    /// Of the outermost groups.
    std::map<Id, std::size_t> layerOfGroup_;
    std::map<std::size_t, Drawings> onLayer_;
    std::map<Id, Drawings> inGroup_;
    /// The group that is being drawn does, so its shapes name their layers.
    bool spansLayers_ = false;
    std::size_t markedLayer_ = noLayer;
    /// The object that is being drawn is disabled.
    bool isFaint_ = false;
    /// Of a wall without thickness.
    double lineWidth_ = 1;
};

}  // namespace
}  // namespace svg

std::string svgText(const Scene& scene) {
    return svg::DrawingWriter(scene).write();
}

}  // namespace carom
