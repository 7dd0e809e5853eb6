#include "app/features/timeline/timeline_panel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

#include "app/features/timeline/scrubber.h"
#include "app/widgets/panel_parts.h"

namespace carom {
namespace {

/// Acts on Enter alone, so that a mere loss of focus never moves the cursor.
class FrameSpinBox : public QSpinBox {
public:
    std::function<void(bool entered)> done;

protected:
    void keyPressEvent(QKeyEvent* event) override {
        const bool enters = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
        if (enters || event->key() == Qt::Key_Escape) {
            interpretText();
            done(enters);
        } else {
            QSpinBox::keyPressEvent(event);
        }
    }

    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

}  // namespace

TimelinePanel::TimelinePanel(Playback& playback, const Document& document, QWidget* parent)
    : QWidget(parent),
      playback_(playback),
      controls_(new QHBoxLayout),
      speed_(new QComboBox),
      scrubber_(new Scrubber(playback, document)) {
    // Spare height is of more use to the docks above and below.
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    fillPanel(this, {2, 0, 2, 0}, 1, {controls_, {scrubber_, 1}});
    addFrameField();
    addSpeedField();
    controls_->addStretch();
}

void TimelinePanel::addButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setIconSize({18, 18});
    button->setFocusPolicy(Qt::TabFocus);
    controls_->insertWidget(buttons_++, button);
}

void TimelinePanel::beginTypingFrame() {
    frame_->activateWindow();
    frame_->setFocus();
    frame_->selectAll();
}

void TimelinePanel::changeSpeed(int steps) {
    playback_.setSpeed(speeds.at(std::clamp(speed_->currentIndex() + steps, 0, speed_->count() - 1)));
}

void TimelinePanel::addFrameField() {
    auto* field = new FrameSpinBox;
    frame_ = field;
    field->setObjectName("frameNumber");
    field->setButtonSymbols(QAbstractSpinBox::NoButtons);
    field->setAlignment(Qt::AlignRight);
    field->setMaximum(999'999'999);
    field->setToolTip(tr("Type a frame and press Enter"));
    field->done = [this](bool entered) {
        if (entered) {
            const double time = playback_.frames().timeOf(frame_->value());
            playback_.pause();
            playback_.seek(time);
        }
        frame_->clearFocus();
        showFrame();
        Q_EMIT finished();
    };
    connect(&playback_, &Playback::timeChanged, this, &TimelinePanel::showFrame);
    connect(&playback_, &Playback::timelineChanged, this, &TimelinePanel::showFrame);
    connect(field, &QSpinBox::editingFinished, this, &TimelinePanel::showFrame);
    addField(tr("Frame"), field);
}

void TimelinePanel::addSpeedField() {
    speed_->setObjectName("speed");
    speed_->setMaxVisibleItems(speeds.size());
    for (const double speed : speeds) {
        speed_->addItem(speed < 1 ? tr("1/%1×").arg(1 / speed) : tr("%1×").arg(speed));
    }
    const auto showSpeed = [this](double speed) {
        speed_->setCurrentIndex(static_cast<int>(std::ranges::lower_bound(speeds, speed) - speeds.begin()));
    };
    connect(&playback_, &Playback::speedChanged, this, showSpeed);
    showSpeed(playback_.speed());
    connect(speed_, &QComboBox::activated, this, [this](int index) {
        playback_.setSpeed(speeds.at(index));
        Q_EMIT finished();
    });
    addField(tr("Speed"), speed_);
}

void TimelinePanel::addField(const QString& label, QWidget* field) {
    field->setAccessibleName(label);
    controls_->addSpacing(12);
    controls_->addWidget(new QLabel(label));
    controls_->addSpacing(4);
    controls_->addWidget(field);
}

void TimelinePanel::showFrame() {
    if (!frame_->hasFocus()) {
        const std::int64_t number = playback_.frames().frameAt(playback_.time());
        frame_->setValue(static_cast<int>(std::min<std::int64_t>(number, frame_->maximum())));
    }
}

}  // namespace carom

#include "moc_timeline_panel.cpp"
