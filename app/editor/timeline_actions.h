#pragma once

#include <QObject>

#include "app/playback/playback.h"

class QAction;

namespace carom {

class TimelinePanel;
struct EditorParts;

/// The timeline dock, and the Play menu's commands for speed, the loop and breakpoints. Needs PlaybackActions first.
class TimelineActions : public QObject {
    Q_OBJECT

public:
    TimelineActions(const EditorParts& parts, QObject* parent);

private:
    void addDock(const EditorParts& parts);
    void addLoopCommands(const EditorParts& parts);
    void addBreakpointCommands(const EditorParts& parts);
    void addZoomCommands(const EditorParts& parts);
    void setLoopEnd(bool isStart);
    Selection selectedWalls() const;
    void toggleBreakpoints();

    Playback& playback_;
    const Document& document_;
    TimelinePanel* panel_;
    /// What Loop turns on again.
    std::optional<TimeRange> lastLoop_;
};

}  // namespace carom
