#pragma once

#include <QItemSelectionModel>

#include "app/document/selection.h"

namespace carom {

class Document;
class ObjectListModel;

/// Passes a view's wishes to the document, whose selection is the only truth, and mirrors that. Qt's own merging of
/// two selections is quadratic in their ranges, so it is never used.
class ObjectSelectionModel : public QItemSelectionModel {
public:
    ObjectSelectionModel(Document& document, ObjectListModel& rows);

    using QItemSelectionModel::select;
    void select(const QItemSelection& selection, SelectionFlags command) override;
    void reset() override;

    /// Shows the document's selection, and returns its first row or -1.
    int mirror();
    /// Whether the change of selection under way came from the view.
    bool isSelecting() const { return selecting_; }

private:
    Document& document_;
    ObjectListModel& rows_;
    /// What a drag or a Shift+click adds to.
    Selection anchored_;
    bool selecting_ = false;
    bool resetting_ = false;
};

}  // namespace carom
