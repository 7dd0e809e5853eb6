#include "app/features/solve/solve_page.h"

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

#include "app/base/analysis_words.h"
#include "app/base/player_words.h"
#include "app/shell/shell.h"
#include "app/widgets/fields.h"
#include "app/widgets/panel_parts.h"
#include "core/analysis/expectations.h"
#include "core/scene/named.h"

namespace carom {
namespace {

constexpr double longestSolveSeconds = 86'400;

std::vector<Solver::Game> gamesOfResult(Scene level, const players::SolveResult& result) {
    using Kind = Solver::Game::Kind;
    std::vector<Solver::Game> games;
    const auto add = [&](Kind kind, const players::Solution& solution) {
        // The paths of a long game would only hide the level.
        constexpr std::size_t mostDrawnInputs = 8;
        level.inputs = solution.inputs;
        const double end = solution.inputs.size() <= mostDrawnInputs ? solution.time : 0;
        const PathRequest request{.to = end, .mostBalls = 4, .mostImpacts = 200, .mostEvents = 100'000};
        games.push_back({kind, solution, tracePaths(Timeline(level), request)});
    };
    for (const auto& [kind, solution] : {std::pair{Kind::Best, &result.best}, {Kind::Steady, &result.steady}}) {
        if (*solution) {
            add(kind, **solution);
        }
    }
    if (result.furthest) {
        add(Kind::Furthest, result.furthest->game);
    }
    return games;
}

}  // namespace

void Solver::start() {
    begin([this](const Scene& scene, const Executor& executor, const Report& report, const std::stop_token& stop) {
        const auto taking = [this](const players::SolveResult& result, const std::vector<Game>& games) {
            return [this, kept = std::make_shared<players::SolveResult>(result), games] {
                result_ = kept;
                games_ = games;
            };
        };
        QElapsedTimer sinceReport;
        const auto progress = [&](const players::SolveResult& soFar) {
            if (!sinceReport.isValid() || sinceReport.hasExpired(100)) {
                sinceReport.start();
                report(taking(soFar, {}));
            }
        };
        const players::SolveResult result = players::solve(scene, {scene.world.seed}, executor, progress, stop);
        return Worker::Reply(taking(result, gamesOfResult(scene, result)));
    });
}

void Solver::dropResult() {
    result_.reset();
    games_.clear();
}

SolvePage::SolvePage(Shell& shell)
    : shell_(shell),
      solver_(new Solver(shell.document, &shell)),
      run_(makeTextButton("solve.run", {},
                          tr("Searches a player's inputs for a win, or stops and keeps the best so far."))),
      progress_(new QProgressBar),
      seconds_(new NumberField({0.1, longestSolveSeconds})),
      findings_(makeNote("solve.findings")),
      note_(makeRefusalLabel()),
      games_(new ChoiceBox),
      watch_(makeTextButton("solve.watch", tr("Watch"), tr("Plays this game in the timeline."))),
      keep_(makeTextButton("solve.keep", tr("Keep"), tr("Makes this the level's recorded game."))),
      pin_(makeTextButton("solve.pin", {},
                          tr("Replays this game after each edit, and reports it if it stops winning."))),
      par_(makeTextButton("solve.par", {})) {
    progress_->setAccessibleName(tr("Time spent"));
    seconds_->setObjectName("solve.seconds");
    seconds_->setAccessibleName(tr("Seconds to search for"));
    seconds_->display(shownNumber(limit_));
    games_->setObjectName("solve.game");
    games_->setAccessibleName(tr("Game to show"));
    findings_->setAlignment(Qt::AlignTop);
    findings_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    fillPanel(this, {6, 6, 4, 4}, -1,
              {makeRow({new QLabel(tr("Search for at most (s)")), {seconds_, 1}}),
               makeRow({run_, {progress_, 1}}),
               note_,
               findings_,
               games_,
               makeRow({watch_, keep_, pin_}),
               par_,
               {new QWidget, 1}});

    deadline_.setSingleShot(true);
    ticker_.setInterval(100);
    connect(&deadline_, &QTimer::timeout, solver_, &Study::stop);
    connect(&ticker_, &QTimer::timeout, this, &SolvePage::showResult);
    connect(seconds_, &NumberField::numberEntered, this, [this](std::optional<double> seconds) {
        limit_ = seconds.value_or(limit_);
        seconds_->display(shownNumber(limit_));
    });
    connect(seconds_, &NumberField::refusalChanged, this, [this](const QString& why) { showRefusal(*note_, why); });
    connect(run_, &QPushButton::clicked, this, &SolvePage::startOrStop);
    connect(games_, &ChoiceBox::indexChosen, this, &SolvePage::showOffers);
    connect(watch_, &QPushButton::clicked, this, [this] {
        shell_.playback.offerGame(game()->solution.inputs);
        shell_.playback.play();
    });
    connect(keep_, &QPushButton::clicked, this, &SolvePage::keep);
    connect(pin_, &QPushButton::clicked, this, &SolvePage::pin);
    connect(par_, &QPushButton::clicked, this, &SolvePage::setPar);
    connect(solver_, &Study::changed, this, &SolvePage::showResult);
    connect(&shell.document, &Document::sceneChanged, this, &SolvePage::showResult);
    showResult();
}

void SolvePage::startOrStop() {
    if (solver_->isRunning()) {
        solver_->stop();
    } else if (seconds_->commit()) {
        deadline_.start(static_cast<int>(1000 * limit_));
        solver_->start();
    }
}

const Solver::Game* SolvePage::game() const {
    const std::vector<Solver::Game>& games = solver_->games();
    return games.empty() ? nullptr
                         : &games[std::min<std::size_t>(std::max(games_->currentIndex(), 0), games.size() - 1)];
}

void SolvePage::showResult() {
    const players::SolveResult* result = solver_->result();
    const bool runs = solver_->isRunning();
    runs ? ticker_.start() : ticker_.stop();
    run_->setText(runs ? tr("Stop") : tr("Solve"));
    progress_->setValue(runs     ? 100 - static_cast<int>(std::max(deadline_.remainingTime(), 0) / (10 * limit_))
                        : result ? 100
                                 : 0);
    progress_->setFormat(result ? tr("Tries: %L1").arg(result->tries) : QString());
    if (result && (result->best || !runs)) {
        // A new par does not outdate the search.
        const Scene& level = solver_->isOutdated() ? solver_->scene() : shell_.document.scene();
        findings_->setText(PlayerWords(level).findings(*result).join("\n\n"));
    } else {
        findings_->setText(
            runs ? tr("Searching…")
                 : tr("Carom tries putts, aims and keys as a player could, until it wins the level. For a "
                      "putting game it looks for the fewest putts, and suggests par."));
    }
    showRefusal(*note_, solver_->isOutdated() ? tr("The level has changed since this search.") : QString());
    listGames();
}

void SolvePage::listGames() {
    if (std::cmp_not_equal(games_->count(), solver_->games().size())) {
        games_->clear();
        for (const Solver::Game& each : solver_->games()) {
            const QString putts = AnalysisWords::aimNumber(each.solution.putts);
            const QStringList titles{solver_->result()->countsPutts ? tr("Win in %1").arg(putts) : tr("The win"),
                                     tr("Steadier win in %1").arg(putts), tr("The furthest game")};
            games_->addItem(titles.at(static_cast<int>(each.kind)));
        }
        games_->setCurrentIndex(0);
    }
    showOffers();
}

void SolvePage::showOffers() {
    const Solver::Game* chosen = game();
    const Scene& scene = shell_.document.committedScene();
    const bool isFresh = chosen && !solver_->isOutdated();
    const bool isPinned = chosen && std::ranges::any_of(scene.expect, [&](const Expectation& each) {
                              return each.wins && each.inputs == chosen->solution.inputs;
                          });
    for (QWidget* part : std::initializer_list<QWidget*>{games_, watch_, keep_, pin_}) {
        part->setVisible(chosen != nullptr);
    }
    keep_->setEnabled(isFresh && scene.inputs != chosen->solution.inputs);
    pin_->setEnabled(isFresh && !isPinned && chosen->kind != Solver::Game::Kind::Furthest);
    pin_->setText(isPinned ? tr("Pinned") : tr("Pin"));
    const std::optional<int> par = isFresh ? solver_->result()->suggestedPar : std::nullopt;
    par_->setVisible(par && par != scene.game.par);
    par_->setText(tr("Set Par to %1").arg(par.value_or(0)));
    Q_EMIT gameChanged();
}

void SolvePage::keep() {
    shell_.playback.offerGame(game()->solution.inputs);
    shell_.command("game-keep")->trigger();
}

void SolvePage::pin() {
    Scene scene = shell_.document.committedScene();
    const players::Solution& win = game()->solution;
    const auto isBroken = [&](const Expectation& each) {
        return each.wins && runExpectations(scene, {each}).front().kind != Verdict::Kind::Met;
    };
    if (const auto old = std::ranges::find_if(scene.expect, isBroken); old != scene.expect.end()) {
        *old = pinOfGame(old->name, win.inputs, win.time);
    } else {
        const auto isTaken = [&](const std::string& name) { return placeOfName(scene.expect, name) >= 0; };
        scene.expect.push_back(pinOfGame(unusedName(tr("A win").toStdString(), isTaken), win.inputs, win.time));
    }
    shell_.document.apply(tr("Pin Game"), scene);
}

void SolvePage::setPar() {
    Scene scene = shell_.document.committedScene();
    scene.game.par = solver_->result()->suggestedPar;
    shell_.document.apply(tr("Set Par"), scene);
}

}  // namespace carom

#include "moc_solve_page.cpp"
