#pragma once

#include <QObject>

class QAction;

namespace carom {

struct EditorParts;

/// The Play menu and its tool bar, with the frame and time.
class PlaybackActions : public QObject {
    Q_OBJECT

public:
    PlaybackActions(const EditorParts& parts, QObject* parent);

private:
    void showPlaying(bool playing);

    QAction* playAction_ = nullptr;
};

}  // namespace carom
