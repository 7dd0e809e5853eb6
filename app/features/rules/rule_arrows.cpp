#include "app/features/rules/rule_arrows.h"

#include <utility>

#include <QPainter>

#include "app/base/rule_words.h"
#include "app/canvas/marks.h"
#include "app/canvas/part_shapes.h"
#include "app/document/rule_edits.h"
#include "core/scene/groups.h"
#include "core/scene/transform.h"

namespace carom {
namespace {

constexpr double ruleFramePixels = 6;

/// Where the way from the middle of a box to `point` leaves it.
Vec2 boxExitTowards(const Box& box, Vec2 point) {
    const Vec2 way = point - box.center();
    const double reach = std::max(std::abs(way.x) / box.size().x, std::abs(way.y) / box.size().y);
    return reach > 0.5 ? box.center() + way / (2 * reach) : box.center();
}

}  // namespace

Box placeOfSubject(const Scene& scene, const Subject& subject) {
    if (subject.point) {
        return Box::around(*subject.point);
    }
    // The middle of an open wall's bounds may be far from the wall.
    if (const Wall* wall = scene.walls.find(subject.id);
        wall && wall->outline.nodes.size() > 1 && !wall->outline.closed) {
        return Box::around(wall->outline.piece(wall->outline.pieceCount() / 2).midpoint());
    }
    return boundsOf(scene, withContents(scene, {subject.id}));
}

Box placeOfBallOf(const Scene& scene, const Rule& rule, std::size_t action) {
    const Subject& target = rule.actions.at(action).target;
    const Subject* where = target.id != 0 ? &target : &rule.of;
    for (std::size_t i = 0; i < action; ++i) {
        const Action& earlier = rule.actions[i];
        where = earlier.kind == Action::Kind::Place && earlier.target == target ? &earlier.at : where;
    }
    return placeOfSubject(scene, *where);
}

QColor ruleColor(const Theme& theme) {
    return theme.dark ? QColor(0xd4, 0x9a, 0xff) : QColor(0x8e, 0x35, 0xcf);
}

void markRuleSubject(QPainter& painter, const CanvasState& state, Id subject, const Box& place) {
    if (const Wall* wall = state.document.scene().walls.find(subject)) {
        strokeWall(painter, state.camera, *wall, faded(ruleColor(state.theme), 0.45F), 6);
    } else if (!place.isEmpty()) {
        const QRectF view = QRectF({}, state.camera.size).adjusted(-9, -9, 9, 9);
        painter.setPen(QPen(ruleColor(state.theme), 1, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(state.camera.toPixels(place.widened(ruleFramePixels / state.camera.zoom)) & view, 5, 5);
    }
}

void RuleArrows::outdate() {
    isStale_ = true;
    notice_.clear();
}

void RuleArrows::setSentencesVisible(bool visible) {
    showsSentences_ = visible;
    update();
}

void RuleArrows::setNotice(const QString& notice) {
    notice_ = notice;
    update();
}

void RuleArrows::gather(const Document& document) {
    // More would hide the level.
    constexpr std::size_t mostRules = 12;
    constexpr std::size_t mostSentences = 3;
    const Scene& scene = document.scene();
    const Selection& selection = document.selection();
    marked_.clear();
    links_.clear();
    sentences_.clear();
    const std::vector<Id> rules = scene.rules.find(selection.only()) ? selection.ids() : rulesAbout(scene, selection);
    for (std::size_t i = 0; rules.size() <= mostRules && i < rules.size(); ++i) {
        addLinks(scene, *scene.rules.find(rules[i]));
    }
    for (std::size_t i = 0; i < std::min(rules.size(), mostSentences); ++i) {
        sentences_ << RuleWords::sentenceOf(scene, *scene.rules.find(rules[i]));
    }
    if (!rules.empty()) {
        sentences_ << tr("Rules: %1. Ctrl+Shift+R edits them.").arg(rules.size());
    }
}

const Box& RuleArrows::markedPlace(const Scene& scene, Id subject) {
    const auto [entry, isNew] = marked_.try_emplace(subject);
    if (isNew) {
        entry->second = placeOfSubject(scene, {subject});
    }
    return entry->second;
}

void RuleArrows::addLinks(const Scene& scene, const Rule& rule) {
    constexpr std::size_t mostActions = 24;
    const Box source = markedPlace(scene, rule.of.id);
    markedPlace(scene, rule.ball.id);
    for (std::size_t i = 0; i < std::min(rule.actions.size(), mostActions); ++i) {
        const Action& action = rule.actions[i];
        const QString verb = RuleWords::verbOf(action.kind);
        for (const Subject* subject : {&action.target, &action.at, &action.on}) {
            const Box place = subject->point ? Box::around(*subject->point) : markedPlace(scene, subject->id);
            if (!place.isEmpty()) {
                addLink({subject->id, source, place, verb});
            }
        }
        if (action.velocity != Vec2{}) {
            if (const Box ball = placeOfBallOf(scene, rule, i); !ball.isEmpty()) {
                addLink({.to = ball, .label = verb, .velocity = action.velocity});
            }
        }
    }
}

void RuleArrows::addLink(const Link& link) {
    const auto same = std::ranges::find_if(links_, [&](const Link& other) {
        return other.from == link.from && other.to == link.to && other.velocity == link.velocity;
    });
    if (same == links_.end()) {
        links_.push_back(link);
    } else if (!same->label.split(", ").contains(link.label)) {
        same->label += ", " + link.label;
    }
}

void RuleArrows::drawLink(QPainter& painter, const CanvasState& state, const Link& link) {
    const Camera& camera = state.camera;
    const QColor color = ruleColor(state.theme);
    const Box end = link.to.widened(ruleFramePixels / camera.zoom);
    Vec2 from = end.center();
    Vec2 to = from + arrowSeconds * link.velocity.value_or(Vec2{});
    if (!link.velocity && (link.from.isEmpty() || link.from == link.to)) {
        // It comes from nowhere else.
        to = {end.center().x, end.low.y};
        from = to + Vec2{18, -30} / camera.zoom;
    } else if (!link.velocity) {
        const Box start = link.from.widened(ruleFramePixels / camera.zoom);
        from = start.overlaps(end) ? start.center() : boxExitTowards(start, end.center());
        to = boxExitTowards(end, start.center());
    }
    drawArrow(painter, camera, from, to, color, 1.75);
    if (link.target == 0 && !link.velocity) {
        painter.setPen(QPen(color, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(camera.toPixel(end.center()), 4, 4);
    }
    const Vec2 side = from == to ? Vec2{0, 1} : leftNormal(normalized(to - from));
    const QSizeF size = painter.fontMetrics().size(Qt::TextSingleLine, link.label);
    const double clearance = 3 + (std::abs(side.x) * size.width() + std::abs(side.y) * size.height()) / 2;
    std::vector<QPointF> centers;
    for (const double share : {0.5, 0.25, 0.75}) {
        for (const double sign : {1, -1}) {
            centers.push_back(camera.toPixel(mix(from, to, share) + (sign * clearance / camera.zoom) * side));
        }
    }
    state.labels.addText(painter, Labels::Rank::Mark, centers, link.label, color);
}

void RuleArrows::draw(QPainter& painter, const CanvasState& state) {
    // One below the other, since their order is that of firing.
    QPointF corner(-8, 6);
    const auto note = [&](const QString& text) {
        const int room = state.camera.size.width() * 2 / 3;
        state.labels.addTag(painter, Labels::Rank::Notice, state.theme, corner,
                            painter.fontMetrics().elidedText(text, Qt::ElideRight, room));
        corner.ry() += painter.fontMetrics().height() + 12;
    };
    if (!notice_.isEmpty()) {
        note(notice_);
    }
    if (state.document.scene().rules.empty() || state.document.selection().empty()) {
        return;
    }
    if (std::exchange(isStale_, false)) {
        gather(state.document);
    }
    for (const auto& [subject, place] : marked_) {
        if (!state.document.selection().contains(subject)) {
            markRuleSubject(painter, state, subject, place);
        }
    }
    for (const Link& link : links_) {
        drawLink(painter, state, link);
    }
    for (const QString& sentence : showsSentences_ && !state.document.isPreviewing() ? sentences_ : QStringList()) {
        note(sentence);
    }
}

}  // namespace carom
