#pragma once

#include "app/tools/select_tool.h"

namespace carom {

/// Selects like SelectTool, but any node and any circle's rim can be dragged, whatever is selected.
class NodeTool : public SelectTool {
    Q_DECLARE_TR_FUNCTIONS(NodeTool)

public:
    explicit NodeTool(ToolContext& context) : SelectTool(context, HandleSet::All) {}

protected:
    QString idleHint() const override {
        return isOverHandle() ? SelectTool::idleHint()
                              : tr("Drag any node, or the rim of a circle. Click a wall to show its nodes.");
    }
};

}  // namespace carom
