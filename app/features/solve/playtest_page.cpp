#include "app/features/solve/playtest_page.h"

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

#include "app/base/analysis_words.h"
#include "app/base/player_words.h"
#include "app/shell/shell.h"
#include "app/widgets/fields.h"
#include "app/widgets/panel_parts.h"
#include "app/widgets/report_list.h"

namespace carom {

void PlaytestRun::start(std::int64_t games) {
    if (isWhole() && isOutdated()) {
        earlier_ = result_;
    }
    begin([this, games](const Scene& scene, const Executor& executor, const Report& report, const auto& stop) {
        const auto taking = [this](const players::PlaytestResult& result) -> Worker::Reply {
            return [this, kept = std::make_shared<players::PlaytestResult>(result)] {
                result_ = kept->games.empty() ? nullptr : kept;
            };
        };
        const auto progress = [&](const players::PlaytestResult& soFar) { report(taking(soFar)); };
        return taking(players::playtest(scene, {games, scene.world.seed}, executor, progress, stop));
    });
}

PlaytestPage::PlaytestPage(Shell& shell)
    : shell_(shell),
      run_(new PlaytestRun(shell.document, &shell)),
      button_(makeTextButton("playtest.run", {}, tr("Plays the games, or stops and keeps those so far."))),
      progress_(new QProgressBar),
      games_(new NumberField({1, players::mostPlaytestGames, false, true})),
      note_(makeNote("playtest.note")),
      changes_(makeNote("playtest.changes")),
      chart_(new GameChart),
      report_(new ReportList(tr("Results of the playtest"))) {
    progress_->setAccessibleName(tr("Games played"));
    games_->setObjectName("playtest.games");
    games_->setAccessibleName(tr("Number of games"));
    games_->setToolTip(games_->accessibleName());
    games_->setFixedWidth(fontMetrics().horizontalAdvance("00000000"));
    games_->display(QString::number(planned_));
    report_->setObjectName("playtest.report");
    report_->setMinimumHeight(4 * fontMetrics().height());
    fillPanel(this, {6, 6, 4, 4}, 4,
              {makeRow({button_, {progress_, 1}, games_}), note_, changes_, chart_, {report_, 100}, {new QWidget, 1}});

    afterEdit_.setSingleShot(true);
    afterEdit_.setInterval(700);
    connect(&afterEdit_, &QTimer::timeout, this, [this] {
        if (followsEdits_ && isVisible() && run_->isOutdated() && !shell_.document.isPreviewing()) {
            run_->start(planned_);
        }
    });
    connect(games_, &NumberField::numberEntered, this, [this](std::optional<double> games) {
        planned_ = static_cast<std::int64_t>(games.value_or(1));
        games_->display(QString::number(planned_));
    });
    connect(games_, &NumberField::refusalChanged, this,
            [this](const QString& reason) { reason.isEmpty() ? showResult() : note_->setText(reason); });
    connect(button_, &QPushButton::clicked, this, &PlaytestPage::startOrStop);
    connect(chart_, &GameChart::gameChosen, this, [this](std::int64_t game) { watch(game, 0); });
    connect(run_, &Study::changed, this, &PlaytestPage::showResult);
    connect(&shell.document, &Document::sceneChanged, this, &PlaytestPage::followEdit);
    connect(&shell.document, &Document::previewEnded, this, &PlaytestPage::followEdit);
    connect(&shell.document, &Document::sceneReset, this, [this] {
        run_->forgetEarlier();
        replayer_.cancel();
        followsEdits_ = false;
    });
    showResult();
}

void PlaytestPage::showEvent(QShowEvent* /*event*/) {
    followEdit();
}

void PlaytestPage::followEdit() {
    if (followsEdits_) {
        afterEdit_.start();
    }
}

void PlaytestPage::startOrStop() {
    if (const Scene& scene = shell_.document.scene(); scene.balls.empty() && scene.launchers.empty()) {
        run_->clear();
        note_->setText(PlayerWords::noBall());
        return;
    }
    followsEdits_ = !run_->isRunning() && games_->commit();
    followsEdits_ ? run_->start(planned_) : run_->stop();
}

void PlaytestPage::showResult() {
    const GameChart::Result& result = run_->result();
    button_->setText(run_->isRunning() ? tr("Stop") : tr("Playtest"));
    progress_->setValue(result ? static_cast<int>(100 * std::ssize(result->games) / result->plan.games) : 0);
    progress_->setFormat(result ? tr("Games: %L1").arg(result->games.size()) : games_->accessibleName());
    QStringList notes{run_->isOutdated() ? tr("The level has changed since these games.") : PlayerWords::modelsNote()};
    for (std::size_t skill = 0; !result && skill < players::skills.size(); ++skill) {
        notes << PlayerWords::skill(skill);
    }
    note_->setText(notes.join("\n\n"));
    chart_->setResults(result, run_->earlier());

    const bool compares = run_->isWhole() && run_->earlier();
    const auto changes = compares ? changesBetween(*run_->earlier(), *result) : std::vector<players::Change>();
    QStringList sentences = compares && changes.empty() ? QStringList{PlayerWords::noChange()} : QStringList();
    report_->setVisible(result != nullptr);
    report_->refill([&] {
        if (!changes.empty() && changes.back().object != 0) {
            report_->addHeading(tr("Games that reach"), tr("before → now"));
        }
        for (const players::Change& change : changes) {
            const QString text = PlayerWords(run_->scene()).change(change);
            if (change.object == 0) {
                sentences << text;
            } else {
                const QString figures =
                    QStringLiteral("%1 → %2").arg(PlayerWords::figure(change.measure, change.before),
                                                  PlayerWords::figure(change.measure, change.after));
                report_->addRow(text, figures, [this, change] { shell_.document.select(Selection::of(change.object)); })
                    ->setText(0, AnalysisWords(run_->scene()).nameOf(change.object));
            }
        }
        if (result) {
            listPlaces(tr("Where balls are lost"), result->lostAt, 1);
            listPlaces(tr("Where balls get stuck"), result->stuckAt, 1 + result->lostAt.size());
            listUnreached(*result);
        } else {
            chart_->setMarkedGame({});
        }
    });
    showRefusal(*changes_, sentences.join('\n'));
}

void PlaytestPage::listPlaces(const QString& title, const std::vector<Place>& places, std::size_t firstNumber) {
    constexpr double leadSeconds = 3;
    if (!places.empty()) {
        report_->addHeading(title, tr("balls"));
    }
    for (const Place& place : places) {
        report_->addRow(QStringLiteral("%1. %2").arg(firstNumber++).arg(AnalysisWords::place(place.position)),
                        QString::number(place.count),
                        [this, place] { watch(place.example, place.time - leadSeconds); });
    }
}

void PlaytestPage::listUnreached(const players::PlaytestResult& result) {
    // The heading selects them all.
    constexpr std::size_t mostListed = 200;
    const std::vector<Id> ids = result.neverReached();
    report_->addHeading(tr("Never reached"), QString::number(ids.size()),
                        [this, ids] { shell_.document.select(Selection(ids)); });
    for (std::size_t i = 0; i < std::min(ids.size(), mostListed); ++i) {
        report_->addRow(AnalysisWords(run_->scene()).nameOf(ids[i]), {},
                        [this, id = ids[i]] { shell_.document.select(Selection::of(id)); });
    }
}

void PlaytestPage::watch(std::int64_t game, double from) {
    chart_->setMarkedGame(game);
    replayer_.start([result = run_->result(), game](const std::stop_token& stop) { return result->replay(game, stop); },
                    [this, from](const std::vector<Input>& inputs) {
                        shell_.playback.offerGame(inputs);
                        if (from > 0) {
                            shell_.playback.seek(from);
                        }
                        shell_.playback.play();
                    });
}

}  // namespace carom

#include "moc_playtest_page.cpp"
