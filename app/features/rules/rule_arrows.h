#pragma once

#include <QCoreApplication>

#include "app/canvas/canvas_layer.h"

namespace carom {

/// Where arrows to and from a subject end. Empty for one without a place.
Box placeOfSubject(const Scene& scene, const Subject& subject);
/// Where the ball of an action is likely to be when it runs.
Box placeOfBallOf(const Scene& scene, const Rule& rule, std::size_t action);
QColor ruleColor(const Theme& theme);
/// Traces a wall, and frames anything else.
void markRuleSubject(QPainter& painter, const CanvasState& state, Id subject, const Box& place);

/// Shows the rules of the selection: arrows from what each watches to what it acts on.
class RuleArrows : public CanvasLayer {
    Q_DECLARE_TR_FUNCTIONS(RuleArrows)

public:
    RuleArrows() : CanvasLayer(Depth::Annotations) {}

    /// The scene or the selection has changed.
    void outdate();
    /// For while the dock is covered.
    void setSentencesVisible(bool visible);
    /// Stands in the corner until the next outdate().
    void setNotice(const QString& notice);

    void draw(QPainter& painter, const CanvasState& state) override;

private:
    struct Link {
        /// 0 for a point.
        Id target = 0;
        Box from{};
        Box to{};
        QString label{};
        std::optional<Vec2> velocity{};
    };

    void gather(const Document& document);
    void addLinks(const Scene& scene, const Rule& rule);
    void addLink(const Link& link);
    const Box& markedPlace(const Scene& scene, Id subject);
    static void drawLink(QPainter& painter, const CanvasState& state, const Link& link);

    std::map<Id, Box> marked_;
    std::vector<Link> links_;
    QStringList sentences_;
    QString notice_;
    bool isStale_ = true;
    bool showsSentences_ = true;
};

}  // namespace carom
