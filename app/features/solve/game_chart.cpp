#include "app/features/solve/game_chart.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

#include "app/base/player_words.h"
#include "app/canvas/theme.h"
#include "app/widgets/plot_axis.h"
#include "core/sim/scramble.h"

namespace carom {
namespace {

using players::Measure;
using GameEnd = players::PlayedGame::End;

constexpr std::array gameEnds{GameEnd::Won, GameEnd::Lost, GameEnd::Stuck, GameEnd::Unfinished};

/// They differ for colour-blind eyes too.
QColor colorOfEnd(GameEnd end) {
    return std::to_array<QRgb>({0x1f8fe0, 0xe8871e, 0xb04fd6, 0x8c8c8c}).at(static_cast<std::size_t>(end));
}

}  // namespace

GameChart::GameChart(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("The games of the playtest"));
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
}

void GameChart::setResults(Result result, Result earlier) {
    result_ = std::move(result);
    earlier_ = std::move(earlier);
    ranges_.clear();
    places_.clear();
    for (const Measure measure : result_ ? result_->measures : std::vector<Measure>()) {
        // A few freak games would squeeze all the others together, so they lie at the end.
        Range range{0, 1};
        for (std::size_t skill = 0; skill < players::skills.size() && measure != Measure::Wins; ++skill) {
            const players::Spread spread = result_->spreadOf(measure, skill);
            range = {std::min(range.low, 1.5 * spread.low), std::max(range.high, 1.5 * spread.high)};
        }
        ranges_.push_back(range);
    }
    if (result_) {
        places_.resize(result_->games.size());
        for (std::size_t skill = 0; skill < players::skills.size(); ++skill) {
            const auto games = static_cast<double>(result_->spreadOf(Measure::Wins, skill).games);
            double rank = 0.5;
            for (const GameEnd end : gameEnds) {
                for (std::size_t i = skill; i < places_.size(); i += players::skills.size()) {
                    places_[i] = result_->games[i].end == end ? rank++ / games : places_[i];
                }
            }
        }
    }
    setFixedHeight(result_ ? qRound(static_cast<double>(ranges_.size()) * chartHeight() + rowHeight()) : 0);
    update();
}

void GameChart::setMarkedGame(std::optional<std::int64_t> number) {
    marked_ = number;
    update();
}

double GameChart::rowHeight() const {
    return fontMetrics().height() + 1;
}

double GameChart::chartHeight() const {
    return (players::skills.size() + 1.35) * rowHeight();
}

QRectF GameChart::rowArea(std::size_t chart, std::size_t skill) const {
    const double left =
        std::max(fontMetrics().horizontalAdvance(PlayerWords::skillName(2)), fontMetrics().horizontalAdvance("0000")) +
        10;
    const double top = static_cast<double>(chart) * chartHeight() + static_cast<double>(skill + 1) * rowHeight();
    return {left, top + 1, width() - left - fontMetrics().horizontalAdvance("000000") - 8, rowHeight() - 2};
}

double GameChart::xOf(std::size_t chart, double value) const {
    const QRectF row = rowArea(chart, 0);
    const auto [low, high] = ranges_[chart];
    return row.left() + row.width() * std::clamp((value - low) / (high - low), 0.0, 1.0);
}

QPointF GameChart::pixelOf(std::size_t chart, std::int64_t game) const {
    const players::PlayedGame& played = result_->games.at(game);
    const Measure measure = result_->measures.at(chart);
    const QRectF row = rowArea(chart, played.skill);
    if (measure == Measure::Wins) {
        return {xOf(chart, places_[game]), row.center().y()};
    }
    // Scattered, so that equal values show how many they are.
    const std::uint64_t bits = scrambled(static_cast<std::uint64_t>(game));
    const double aside = measure == Measure::Putts ? drawnFrom({-0.3, 0.3}, scrambled(bits)) : 0;
    return {xOf(chart, played.valueOf(measure) + aside), drawnFrom({row.top() + 2, row.bottom() - 2}, bits)};
}

std::optional<std::int64_t> GameChart::gameAt(QPointF pixel) const {
    const auto chart = static_cast<std::size_t>(std::max(pixel.y(), 0.0) / chartHeight());
    std::optional<std::int64_t> nearest;
    double least = rowHeight();
    for (std::int64_t game = 0; chart < ranges_.size() && game < std::ssize(places_); ++game) {
        if (const double apart = QLineF(pixel, pixelOf(chart, game)).length(); apart < least) {
            least = apart;
            nearest = game;
        }
    }
    return nearest;
}

QString GameChart::tipAt(QPointF pixel) const {
    const std::optional<std::int64_t> number = gameAt({std::max(pixel.x(), rowArea(0, 0).left()), pixel.y()});
    for (std::size_t chart = 0; chart < ranges_.size() && pixel.x() < rowArea(0, 0).left(); ++chart) {
        for (std::size_t skill = 0; skill < players::skills.size(); ++skill) {
            if (std::abs(rowArea(chart, skill).center().y() - pixel.y()) < rowHeight() / 2) {
                return PlayerWords::skill(skill);
            }
        }
    }
    if (!number) {
        return {};
    }
    const players::PlayedGame& game = result_->games[*number];
    QStringList lines{
        tr("Game %1: %2, %3. Click to watch it.")
            .arg(QString::number(*number + 1), PlayerWords::skillName(game.skill), PlayerWords::ending(game.end))};
    for (const Measure measure : result_->measures) {
        if (measure != Measure::Wins) {
            lines << PlayerWords::measure(measure) + ": " + PlayerWords::figure(measure, game.valueOf(measure));
        }
    }
    return lines.join('\n');
}

bool GameChart::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), tipAt(help->pos()), this);
        return true;
    }
    if (const int key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event)->key() : 0;
        key == Qt::Key_Left || key == Qt::Key_Right) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void GameChart::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<std::int64_t> game = gameAt(event->position())) {
        Q_EMIT gameChosen(*game);
    }
}

void GameChart::keyPressEvent(QKeyEvent* event) {
    if (places_.empty() || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)) {
        QWidget::keyPressEvent(event);
        return;
    }
    const std::int64_t next = marked_.value_or(-1) + (event->key() == Qt::Key_Left ? -1 : 1);
    Q_EMIT gameChosen(std::clamp<std::int64_t>(next, 0, std::ssize(places_) - 1));
}

void GameChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont bold = font();
    bold.setBold(true);
    for (std::size_t chart = 0; chart < ranges_.size(); ++chart) {
        const Measure measure = result_->measures[chart];
        const QRectF head(0, static_cast<double>(chart) * chartHeight(), width(), rowHeight());
        painter.setPen(palette().color(QPalette::WindowText));
        painter.setFont(bold);
        const double titleEnd = painter.boundingRect(head, PlayerWords::measure(measure)).right();
        painter.drawText(head, Qt::AlignVCenter, PlayerWords::measure(measure));
        painter.setFont(font());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        if (measure != Measure::Wins) {
            painter.drawText(head, Qt::AlignRight | Qt::AlignVCenter, tr("median"));
            const auto [low, high] = ranges_[chart];
            const PlotAxis axis =
                PlotAxis::over(low, high, std::max(rowArea(chart, 0).width() / (3.5 * rowHeight()), 1.0));
            for (const double tick : axis.ticks()) {
                const double wide = fontMetrics().horizontalAdvance(axis.label(tick));
                const QRectF place(xOf(chart, tick) - wide / 2, head.top(), wide + 1, head.height());
                if (place.left() > titleEnd + 4 &&
                    place.right() < width() - fontMetrics().horizontalAdvance(tr("median")) - 4) {
                    painter.drawText(place, Qt::AlignVCenter, axis.label(tick));
                }
            }
        }
        for (std::size_t skill = 0; skill < players::skills.size(); ++skill) {
            drawRow(painter, chart, skill);
        }
        if (marked_ && *marked_ < std::ssize(places_)) {
            painter.setBrush(Qt::NoBrush);
            painter.setPen(QPen(palette().color(QPalette::WindowText), 1.5));
            painter.drawEllipse(pixelOf(chart, *marked_), 4.5, 4.5);
        }
    }
    drawKey(painter);
}

void GameChart::drawRow(QPainter& painter, std::size_t chart, std::size_t skill) const {
    constexpr std::size_t mostDots = 1000;
    const Measure measure = result_->measures[chart];
    const QRectF row = rowArea(chart, skill);
    const auto middleOf = [&](const players::PlaytestResult& result) {
        const players::Spread spread = result.spreadOf(measure, skill);
        return measure == Measure::Wins ? spread.mean : spread.median;
    };
    painter.fillRect(row, palette().base());
    painter.setPen(Qt::NoPen);
    std::array<double, gameEnds.size()> counts{};
    for (std::size_t i = skill, dots = 0; i < places_.size(); i += players::skills.size(), ++dots) {
        ++counts.at(static_cast<std::size_t>(result_->games[i].end));
        if (measure != Measure::Wins && dots < mostDots) {
            painter.setBrush(faded(colorOfEnd(result_->games[i].end), 0.55F));
            painter.drawEllipse(pixelOf(chart, static_cast<std::int64_t>(i)), 1.6, 1.6);
        }
    }
    const double games = std::max(counts[0] + counts[1] + counts[2] + counts[3], 1.0);
    double left = row.left();
    for (std::size_t end = 0; measure == Measure::Wins && end < counts.size(); ++end) {
        const double wide = row.width() * counts.at(end) / games;
        painter.fillRect(QRectF(std::exchange(left, left + wide), row.top(), wide, row.height()),
                         colorOfEnd(gameEnds.at(end)));
    }
    const QColor ink = palette().color(QPalette::WindowText);
    painter.setPen(ink);
    painter.drawText(QRectF(2, row.top() - 1, row.left(), rowHeight()), Qt::AlignVCenter,
                     PlayerWords::skillName(skill));
    painter.drawText(QRectF(0, row.top() - 1, width(), rowHeight()), Qt::AlignRight | Qt::AlignVCenter,
                     PlayerWords::figure(measure, middleOf(*result_)));
    if (measure != Measure::Wins) {
        painter.fillRect(QRectF(xOf(chart, middleOf(*result_)) - 1, row.top(), 2, row.height()), ink);
    }
    if (earlier_) {
        painter.setBrush(palette().base());
        painter.drawRect(QRectF(xOf(chart, middleOf(*earlier_)) - 2, row.center().y() - 3, 4, 6));
    }
}

void GameChart::drawKey(QPainter& painter) const {
    QRectF place(2, height() - rowHeight(), width(), rowHeight());
    const auto add = [&](const QString& word, const QPen& pen, const QBrush& brush, double wide) {
        painter.setPen(pen);
        painter.setBrush(brush);
        painter.drawRect(QRectF(place.left(), place.center().y() - 3.5, wide, 7));
        painter.setPen(palette().color(QPalette::WindowText));
        painter.drawText(place.translated(wide + 3, 0), Qt::AlignVCenter, word);
        place.translate(wide + 11 + fontMetrics().horizontalAdvance(word), 0);
    };
    for (const GameEnd end : gameEnds) {
        if (result_ && std::ranges::count(result_->games, end, &players::PlayedGame::end) > 0) {
            add(PlayerWords::ending(end), Qt::NoPen, colorOfEnd(end), 7);
        }
    }
    if (result_ && earlier_) {
        add(tr("before the edit"), palette().color(QPalette::WindowText), palette().base(), 4);
    }
}

}  // namespace carom

#include "moc_game_chart.cpp"
