#pragma once

#include <array>

#include <QWidget>

class QComboBox;
class QHBoxLayout;
class QSpinBox;

namespace carom {

class Document;
class Playback;
class Scrubber;

/// A row of controls above the scrubber.
class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    /// The speeds on offer, as shares of real time.
    static constexpr std::array speeds{0.01, 0.02, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0};

    TimelinePanel(Playback& playback, const Document& document, QWidget* parent = nullptr);

    /// After the buttons that are there, before the fields.
    void addButton(QAction* action);
    void beginTypingFrame();
    /// Goes up or down the list of speeds.
    void changeSpeed(int steps);
    Scrubber& scrubber() const { return *scrubber_; }

Q_SIGNALS:
    /// The keyboard can go back to the canvas.
    void finished();

private:
    void addFrameField();
    void addSpeedField();
    void addField(const QString& label, QWidget* field);
    void showFrame();

    Playback& playback_;
    QHBoxLayout* controls_;
    QSpinBox* frame_ = nullptr;
    QComboBox* speed_;
    Scrubber* scrubber_;
    int buttons_ = 0;
};

}  // namespace carom
