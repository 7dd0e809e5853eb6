#include "app/base/object_words.h"

#include "app/base/rule_words.h"
#include "core/scene/look_words.h"
#include "core/text/text.h"

namespace carom {

QString ObjectWords::kindOf(const Scene& scene, const Wall& wall) {
    if (wall.motion) {
        return QStringList{tr("Spinner"), tr("Shuttle"), tr("Flipper"), tr("Paddle")}.at(
            static_cast<int>(wall.motion->kind));
    }
    if (wall.surfaceSpeed != 0) {
        return tr("Conveyor");
    }
    const auto kicks = [&](const Surface& surface) {
        const Coefficients made = scene.coefficients(surface);
        return made.kick > 0 || made.bounce > 1;
    };
    const Outline& outline = wall.outline;
    if (wall.hits || wall.oneWay) {
        return wall.hits ? tr("Brick") : tr("Gate");
    }
    if (kicks(wall.surface) || std::ranges::any_of(wall.pieces, [&](const auto& own) { return kicks(own.second); })) {
        return outline.circle ? tr("Bumper") : tr("Kicker");
    }
    if (outline.circle || outline.nodes.size() == 1) {
        return outline.circle ? tr("Circle") : tr("Peg");
    }
    const auto isBent = [](const Node& node) { return node.bulge != 0; };
    if (outline.closed) {
        return outline.nodes.size() == 4 && std::ranges::none_of(outline.nodes, isBent) ? tr("Box") : tr("Outline");
    }
    if (outline.nodes.size() > 1 && std::all_of(outline.nodes.begin(), outline.nodes.end() - 1, isBent)) {
        return outline.nodes.size() == 2 ? tr("Arc") : tr("Curve");
    }
    return tr("Wall");
}

QString ObjectWords::kindOf(const Scene& scene, Id id) {
    if (const Wall* wall = scene.walls.find(id)) {
        return kindOf(scene, *wall);
    }
    if (const Zone* zone = scene.zones.find(id)) {
        return QStringList{tr("Goal"), tr("Drain"), tr("Field"), tr("Sensor")}.at(static_cast<int>(zone->kind));
    }
    if (const Launcher* launcher = scene.launchers.find(id)) {
        return launcher->aim ? tr("Cannon") : launcher->isPlayers() ? tr("Plunger") : tr("Launcher");
    }
    if (const Art* art = scene.art.find(id)) {
        return !art->look->picture.empty() ? tr("Picture") : !art->look->text.empty() ? tr("Text") : tr("Art");
    }
    if (const Group* group = scene.groups.find(id)) {
        return group->isCopy() ? tr("Linked copy") : tr("Group");
    }
    return scene.balls.find(id) ? tr("Ball") : scene.rules.find(id) ? tr("Rule") : QString();
}

QString ObjectWords::nameOfSound(const std::string& sound) {
    const QStringList names{tr("Tick"),   tr("Clack"), tr("Knock"),  tr("Thud"),  tr("Ping"), tr("Bumper"),
                            tr("Crack"),  tr("Flip"),  tr("Launch"), tr("Putt"),  tr("Sink"), tr("Splash"),
                            tr("Whoosh"), tr("Drain"), tr("Chime"),  tr("Bonus"), tr("Win"),  tr("Lose")};
    return names.value(std::ranges::find(soundWords, sound) - soundWords.begin(),
                       QString::fromStdString(sound).section('/', -1));
}

QString ObjectWords::titleOf(const Scene& scene, Id id) {
    if (const Object* object = scene.findObject(id); object && !object->name.empty()) {
        return QString::fromStdString(object->name);
    }
    if (const Rule* rule = scene.rules.find(id)) {
        return RuleWords::sentenceOf(scene, *rule);
    }
    if (const Art* art = scene.art.find(id); art && !art->look->text.empty()) {
        return QStringLiteral("“%1”").arg(QString::fromStdString(excerpt(art->look->text)).simplified());
    }
    const Group* group = scene.groups.find(id);
    if (!group || !group->isCopy()) {
        return kindOf(scene, id) + ' ' + QString::number(id);
    }
    const auto number = std::count_if(scene.groups.begin(), scene.groups.end(), [&](const Group& other) {
        return other.id <= id && other.prefab == group->prefab;
    });
    return QString::fromStdString(group->prefab) + " #" + QString::number(number);
}

}  // namespace carom
