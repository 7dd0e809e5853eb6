#pragma once

#include <QObject>

class QAction;

namespace carom {

class Playback;
struct EditorParts;

/// The Play menu and its tool bar, with the frame and time.
class PlaybackActions : public QObject {
    Q_OBJECT

public:
    PlaybackActions(const EditorParts& parts, QObject* parent);

private:
    void addStepCommands(const EditorParts& parts);
    void addClock(const EditorParts& parts);
    void showPlaying();

    Playback& playback_;
    QAction* playAction_ = nullptr;
};

}  // namespace carom
