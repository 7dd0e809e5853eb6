#include <array>

#include <QCoreApplication>
#include <QPainter>
#include <QSettings>

#include "app/features/readout/rules_readout.h"
#include "app/shell/shell.h"

namespace carom {

/// The selected ball's position, velocity and speed during a run, on a card in a corner of the canvas.
class BallReadout : public CanvasLayer {
    Q_DECLARE_TR_FUNCTIONS(BallReadout)

public:
    explicit BallReadout(const Playback& playback) : CanvasLayer(Depth::Annotations), playback_(playback) {}

    void draw(QPainter& painter, const CanvasState& state) override;

private:
    /// A heading and two numbers.
    using Row = std::array<QString, 3>;

    static QString nameOf(const Scene& scene, const BallSample& ball);
    static std::vector<Row> rowsOf(const Scene& scene, const BallSample& ball);
    QRectF placeFor(QSizeF size, const Camera& camera, const BallSample& ball) const;

    const Playback& playback_;
};

QString BallReadout::nameOf(const Scene& scene, const BallSample& ball) {
    if (const Ball* own = scene.balls.find(ball.id); own && ball.origin.launcher == 0) {
        return own->name.empty() ? tr("Ball %1").arg(ball.id) : QString::fromStdString(own->name);
    }
    return tr("Launched ball %1").arg(ball.id);
}

std::vector<BallReadout::Row> BallReadout::rowsOf(const Scene& scene, const BallSample& ball) {
    // Adding zero takes the sign off a number that rounds to it.
    const auto shown = [](double value) { return QString::number(std::round(100 * value) / 100 + 0.0, 'f', 2); };
    return {{nameOf(scene, ball), "x", "y"},
            {tr("Position (px)"), shown(ball.position.x), shown(ball.position.y)},
            {tr("Velocity (px/s)"), shown(ball.velocity.x), shown(ball.velocity.y)},
            {tr("Speed (px/s)"), shown(length(ball.velocity)), {}}};
}

QRectF BallReadout::placeFor(QSizeF size, const Camera& camera, const BallSample& ball) const {
    constexpr double margin = 8;
    constexpr double belowRuler = 22;
    const QRectF right({camera.size.width() - size.width() - margin, belowRuler}, size);
    const QRectF left({margin, belowRuler}, size);
    // While playing it stays put, or it could not be read.
    const bool hidesBall = camera.toScene(right).widened(ball.radius).contains(ball.position);
    return hidesBall && !playback_.isPlaying() ? left : right;
}

void BallReadout::draw(QPainter& painter, const CanvasState& state) {
    constexpr double padding = 7;
    if (!state.isRunning()) {
        return;
    }
    const auto& balls = state.frame->balls;
    const auto isSelected = [&](const BallSample& each) { return state.isSelected(each.id); };
    const auto ball = std::ranges::find_if(balls, isSelected);
    if (ball == balls.end() || std::any_of(std::next(ball), balls.end(), isSelected)) {
        return;
    }
    std::vector<Row> rows = rowsOf(state.document.scene(), *ball);
    if (ball->deck != 0) {
        rows.push_back({tr("Deck"), QString::number(ball->deck), {}});
    }
    if (ball->held && state.frame->game.outcome == Outcome::Playing) {
        rows.push_back({tr("Held by a rule"), {}, {}});
    }
    const QFontMetrics metrics = painter.fontMetrics();
    // The columns keep their width as the numbers change.
    int heading = metrics.horizontalAdvance(tr("Launched ball %1").arg(ball->id)) * 6 / 5;
    int number = metrics.horizontalAdvance("-0000.00");
    for (std::size_t i = 1; i < rows.size(); ++i) {
        heading = std::max(heading, metrics.horizontalAdvance(rows[i][0]));
        number = std::max({number, metrics.horizontalAdvance(rows[i][1]), metrics.horizontalAdvance(rows[i][2])});
    }
    const QSizeF cell(number + padding, metrics.height());
    const QSizeF size(heading + 2 * (cell.width() + padding),
                      static_cast<double>(rows.size()) * cell.height() + padding);
    const auto paintCard = [=, font = painter.font(), theme = state.theme](QPainter& into, const QRectF& place) {
        drawReadoutPlate(into, theme, place, theme.selection);
        QPointF corner = place.topLeft() + QPointF(padding, padding / 2);
        const QColor quiet = faded(theme.foreground, 0.7F);
        for (const Row& row : rows) {
            const bool isTitle = &row == &rows.front();
            QFont headingFont = font;
            headingFont.setBold(isTitle);
            into.setFont(headingFont);
            into.setPen(isTitle ? theme.foreground : quiet);
            into.drawText(QRectF(corner, QSizeF(heading, cell.height())), Qt::TextSingleLine,
                          into.fontMetrics().elidedText(row[0], Qt::ElideRight, heading + 1));
            into.setFont(font);
            into.setPen(isTitle ? quiet : theme.foreground);
            into.drawText(QRectF(corner + QPointF(heading, 0), cell), Qt::AlignRight, row[1]);
            into.drawText(QRectF(corner + QPointF(heading + cell.width(), 0), cell), Qt::AlignRight, row[2]);
            corner.ry() += cell.height();
        }
    };
    state.labels.add(Labels::Rank::Readout, {placeFor(size, state.camera, *ball)}, paintCard);
}

/// Lets a click select a launched ball, and shows the selected ball's numbers and what the rules do.
void addReadoutFeature(Shell& shell) {
    static constexpr auto countersKey = "counters/shown";
    RulesReadout* rules = shell.canvas.addLayer(std::make_unique<RulesReadout>(shell.playback));
    QAction* counters = addCommand(shell.menu(Menu::View, 290), "view-counters", RulesReadout::tr("Counters"), {},
                                   &shell, [rules](bool on) {
                                       rules->setCountersVisible(on);
                                       QSettings().setValue(countersKey, on);
                                   });
    rules->setCountersVisible(asSwitch(counters, QSettings().value(countersKey, true).toBool())->isChecked());
    shell.canvas.addLayer(std::make_unique<BallReadout>(shell.playback));
    QObject::connect(&shell.toolbox, &Toolbox::launchedBallPicked, &shell.playback, &Playback::selectLaunchedBall);
    QObject::connect(&shell.playback, &Playback::playingChanged, shell.canvas.viewport(),
                     qOverload<>(&QWidget::update));
}

}  // namespace carom
