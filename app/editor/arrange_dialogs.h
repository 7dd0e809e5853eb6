#pragma once

#include <QCoreApplication>

namespace carom {

struct EditorParts;

/// The commands of the Arrange menu that ask for numbers. Each needs a selection.
class ArrangeDialogs {
    Q_DECLARE_TR_FUNCTIONS(ArrangeDialogs)

public:
    static void transform(const EditorParts& parts);
    static void repeatInRow(const EditorParts& parts);
    static void repeatInGrid(const EditorParts& parts);
    static void repeatInRing(const EditorParts& parts);
};

}  // namespace carom
