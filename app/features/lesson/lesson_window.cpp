#include "app/features/lesson/lesson_window.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QShortcut>
#include <QTabBar>

#include "app/features/lesson/frame_step.h"
#include "app/features/lesson/gravity_step.h"
#include "app/features/lesson/law_steps.h"
#include "app/features/lesson/leak_step.h"
#include "app/features/lesson/lesson_figure.h"
#include "app/widgets/panel_parts.h"
#include "app/widgets/value_slider.h"

namespace carom {
namespace {

/// Everything fits at this size with letters of this height, and grows in proportion.
constexpr QSize lessonBaseSize(960, 540);
constexpr int lessonBaseFontPixels = 15;

}  // namespace

QString LessonWindow::titleOf(int index) {
    return QStringList{tr("Projections"), tr("Bounce and Friction"), tr("One Frame"), tr("Many Walls"), tr("The Leak")}
        .at(index);
}

std::unique_ptr<LessonStep> LessonWindow::makeStep(int index) {
    switch (index) {
        case 0:
            return std::make_unique<ProjectionStep>();
        case 1:
            return std::make_unique<CoefficientStep>();
        case 2:
            return std::make_unique<FrameStep>();
        case 3:
            return std::make_unique<GravityStep>();
        default:
            return std::make_unique<LeakStep>();
    }
}

LessonWindow::LessonWindow()
    : tabs_(new QTabBar),
      figure_(new LessonFigure),
      text_(makeNote("lesson-text")),
      numbers_(makeNote("lesson-numbers")),
      remark_(makeNote("lesson-remark")),
      controls_(new QWidget) {
    setObjectName("lesson");
    setWindowIcon(QIcon(":/icons/carom.svg"));
    for (int i = 0; i < stepCount; ++i) {
        steps_.at(i) = makeStep(i);
        tabs_->addTab({});
    }
    addCommands();
    layOut();
    connect(tabs_, &QTabBar::currentChanged, this, &LessonWindow::showStep);
    connect(figure_, &LessonFigure::pointMoved, this, &LessonWindow::refresh);
    connect(&ticker_, &QTimer::timeout, this, &LessonWindow::tick);
    ticker_.setInterval(16);
    translate();
    showStep(0);
    resize(lessonBaseSize.scaled(screen()->availableSize() * 0.85, Qt::KeepAspectRatio).expandedTo(lessonBaseSize));
}

void LessonWindow::addCommands() {
    const auto onKeys = [this](const QList<QKeySequence>& keys, const auto& act) {
        auto* shortcut = new QShortcut(this);
        shortcut->setKeys(keys);
        connect(shortcut, &QShortcut::activated, this, act);
    };
    const auto button = [&](const QString& name, const QList<QKeySequence>& keys, const auto& act) {
        QPushButton* made = makeTextButton("lesson-" + name, {}, keys.front().toString(QKeySequence::NativeText));
        connect(made, &QPushButton::clicked, this, act);
        onKeys(keys, [made] { made->click(); });
        return made;
    };
    // A presenter's remote control sends Page Up and Page Down.
    back_ = button("back", {Qt::Key_PageUp, Qt::ALT | Qt::Key_Left}, [this] { showStep(index_ - 1); });
    next_ = button("next", {Qt::Key_PageDown, Qt::ALT | Qt::Key_Right}, [this] { showStep(index_ + 1); });
    reset_ = button("reset", {Qt::Key_R}, [this] {
        steps_.at(index_) = makeStep(index_);
        showStep(index_);
    });
    language_ =
        button("language", {Qt::Key_L}, [this] { Q_EMIT languageChosen(tr("ko", "the code of the other language")); });
    fullScreen_ =
        button("full-screen", {Qt::Key_F11}, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    onKeys({Qt::CTRL | Qt::Key_W}, [this] { close(); });
    for (int i = 0; i < stepCount; ++i) {
        onKeys({QKeySequence(Qt::Key_1 + i)}, [this, i] { showStep(i); });
    }
}

void LessonWindow::layOut() {
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    tabs_->setFocusPolicy(Qt::NoFocus);
    numbers_->setTextFormat(Qt::RichText);
    numbers_->setAlignment(Qt::AlignTop);
    remark_->setMargin(8);
    remark_->setBackgroundRole(QPalette::Window);
    remark_->setAutoFillBackground(true);

    auto* page = new QWidget;
    page->setBackgroundRole(QPalette::Base);
    fillPanel(page, {10, 8, 10, 8}, 8, {text_, {numbers_, 1}, remark_});
    auto* side = new QScrollArea;
    side->setWidget(page);
    side->setWidgetResizable(true);
    side->setFrameShape(QFrame::NoFrame);
    side->setFocusPolicy(Qt::NoFocus);

    auto* left = new QWidget;
    auto* right = new QWidget;
    fillPanel(left, {}, 6, {{figure_, 1}, controls_});
    fillPanel(right, {}, 6, {{side, 1}, makeRow({reset_, {new QWidget, 1}, back_, next_})});
    // The two keep their shares whatever they hold, so the figure does not jump from step to step.
    left->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    right->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    figureColumn_ = static_cast<QBoxLayout*>(left->layout());
    fillPanel(this, {8, 6, 8, 8}, 6,
              {makeRow({{tabs_, 1}, language_, fullScreen_}), {makeRow({{left, 57}, {right, 43}}), 1}});
    // Large letters must not keep the window from getting small again.
    layout()->setSizeConstraint(QLayout::SetNoConstraint);
    setMinimumSize(lessonBaseSize * 0.8);
}

void LessonWindow::translate() {
    setWindowTitle(tr("How a Bounce Works"));
    for (int i = 0; i < stepCount; ++i) {
        tabs_->setTabText(i, QStringLiteral("%1  %2").arg(i + 1).arg(titleOf(i)));
    }
    figure_->setAccessibleName(tr("Figure"));
    figure_->setAccessibleDescription(tr("Tab chooses a point, and the arrow keys move it."));
    language_->setText(tr("한국어", "the other language, by its own name"));
    fullScreen_->setText(tr("Full Screen"));
    reset_->setText(tr("Reset"));
    back_->setText(tr("Back"));
    next_->setText(tr("Next"));
}

void LessonWindow::showStep(int index) {
    index_ = index;
    const QSignalBlocker quiet(tabs_);
    tabs_->setCurrentIndex(index);
    for (int i = 0; i < stepCount; ++i) {
        tabs_->setTabTextColor(i, i == index ? palette().color(QPalette::Link) : QColor());
    }
    figure_->setStep(step());
    figure_->setFocus();
    back_->setEnabled(index > 0);
    next_->setEnabled(index + 1 < stepCount);
    makeControls();
    refresh();
}

QLayout* LessonWindow::makeDials() {
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(0);
    int row = 0;
    for (const LessonStep::Dial& dial : step().dials()) {
        const double notches = std::pow(10, dial.decimals);
        auto* slider = new ValueSlider({dial.low, dial.high});
        slider->setAccessibleName(dial.name);
        slider->setFocusPolicy(Qt::TabFocus);
        slider->setSingleStep(qRound(100 / notches));
        connect(slider, &ValueSlider::previewed, this, [this, dial, notches](double value) {
            *dial.value = std::round(value * notches) / notches;
            step().dialTurned();
            refresh();
        });
        connect(slider, &ValueSlider::finished, figure_, qOverload<>(&QWidget::setFocus));
        auto* shown = new QLabel;
        shown->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        followers_.emplace_back([slider, shown, dial] {
            slider->display(*dial.value);
            shown->setMinimumWidth(shown->fontMetrics().horizontalAdvance("0.00"));
            shown->setText(figureNumber(*dial.value, dial.decimals));
        });
        grid->addWidget(new QLabel(dial.name), row, 0);
        grid->addWidget(slider, row, 1);
        grid->addWidget(shown, row++, 2);
    }
    return grid;
}

void LessonWindow::makeControls() {
    followers_.clear();
    delete controls_;
    controls_ = new QWidget;
    figureColumn_->addWidget(controls_);
    QBoxLayout* row = makeRow({{makeDials(), 1}}, controls_);
    row->setContentsMargins({});
    if (step().isAnimated()) {
        QPushButton* pause = makeTextButton("lesson-pause", {}, QKeySequence(Qt::Key_Space).toString());
        connect(pause, &QPushButton::clicked, this, &LessonWindow::togglePause);
        followers_.emplace_back([this, pause] { pause->setText(step().paused ? tr("Play") : tr("Pause")); });
        row->addWidget(pause);
    }
    for (const LessonStep::Button& each : step().buttons()) {
        QPushButton* button = makeTextButton("lesson-" + each.name, each.text);
        connect(button, &QPushButton::clicked, this, [this, press = each.press] {
            press();
            refresh();
        });
        if (step().isAnimated()) {
            button->setShortcut(Qt::Key_Period);
            button->setToolTip(button->shortcut().toString(QKeySequence::NativeText));
        }
        row->addWidget(button);
    }
    QWidget* before = figure_;
    for (QWidget* control : controls_->findChildren<QWidget*>()) {
        if (control->focusPolicy() != Qt::NoFocus) {
            setTabOrder(std::exchange(before, control), control);
        }
    }
    controls_->setVisible(!followers_.empty());
}

void LessonWindow::togglePause() {
    step().paused = !step().paused;
    refresh();
}

void LessonWindow::tick() {
    // After a stall the ball carries on from where it was seen.
    constexpr double longestTick = 0.1;
    step().advance(std::min(static_cast<double>(clock_.restart()) / 1000, longestTick));
    refresh();
}

void LessonWindow::refresh() {
    LessonSheet sheet(Theme::of(palette()));
    step().write(sheet);
    text_->setText(step().text());
    numbers_->setText(sheet.html(fontMetrics().height() * 2 / 5));
    remark_->setText(step().remark());
    for (const auto& follow : followers_) {
        follow();
    }
    figure_->update();
    if (!step().isAnimated() || step().paused) {
        ticker_.stop();
    } else if (!ticker_.isActive()) {
        clock_.start();
        ticker_.start();
    }
}

void LessonWindow::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    if (event->type() == QEvent::LanguageChange || event->type() == QEvent::PaletteChange) {
        translate();
        showStep(index_);
    }
}

void LessonWindow::resizeEvent(QResizeEvent* /*event*/) {
    const int fitted = lessonBaseSize.scaled(size(), Qt::KeepAspectRatio).width();
    QFont letters = font();
    letters.setPixelSize(lessonBaseFontPixels * fitted / lessonBaseSize.width());
    setFont(letters);
    for (QPushButton* button : {language_, fullScreen_, reset_, back_, next_}) {
        button->setMinimumWidth(13 * letters.pixelSize() / 2);
    }
    refresh();
}

void LessonWindow::keyPressEvent(QKeyEvent* event) {
    // Not shortcuts, since a button or a slider that has the focus needs these keys first.
    if (event->key() == Qt::Key_Space) {
        togglePause();
    } else if (event->key() == Qt::Key_Escape) {
        setWindowState(windowState() & ~Qt::WindowFullScreen);
    } else {
        event->ignore();
    }
}

}  // namespace carom

#include "moc_lesson_window.cpp"
