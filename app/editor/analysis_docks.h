#pragma once

#include <QObject>

namespace carom {

struct EditorParts;

/// The Plots and Impacts docks, which start hidden, as two tabs at the bottom.
class AnalysisDocks : public QObject {
    Q_OBJECT

public:
    AnalysisDocks(const EditorParts& parts, QObject* parent);
};

}  // namespace carom
