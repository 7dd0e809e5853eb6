#include "app/panels/object_selection_model.h"

#include <iterator>

#include <QScopedValueRollback>

#include "app/canvas/scene_index.h"
#include "app/document/document.h"
#include "app/panels/object_list_model.h"

namespace carom {

ObjectSelectionModel::ObjectSelectionModel(Document& document, ObjectListModel& rows)
    : QItemSelectionModel(&rows, &rows), document_(document), rows_(rows) {}

void ObjectSelectionModel::select(const QItemSelection& selection, SelectionFlags command) {
    if (resetting_ || !command.testAnyFlags(Clear | Select | Deselect | Toggle)) {
        return;
    }
    if (command.testFlag(Clear)) {
        anchored_ = {};
    } else if (!command.testFlag(Current)) {
        anchored_ = document_.selection();
    }
    const Scene& scene = document_.committedScene();
    std::vector<Id> ids;
    for (const QItemSelectionRange& range : selection) {
        for (int row = std::max(0, range.top()), last = range.bottom(); row <= last; ++row) {
            const Object* object = scene.findObject(rows_.ids()[static_cast<std::size_t>(row)]);
            if (object && isEditable(scene, *object)) {
                ids.push_back(object->id);
            }
        }
    }
    const Selection given(std::move(ids));
    std::vector<Id> result;
    if (command.testFlag(Toggle)) {
        std::ranges::set_symmetric_difference(anchored_, given, std::back_inserter(result));
    } else if (command.testFlag(Select)) {
        std::ranges::set_union(anchored_, given, std::back_inserter(result));
    } else {
        std::ranges::set_difference(anchored_, given, std::back_inserter(result));
    }
    const QScopedValueRollback guard(selecting_, true);
    document_.select(Selection(std::move(result)));
    mirror();
}

void ObjectSelectionModel::reset() {
    // Another search lists other rows, but deselects nothing.
    const QScopedValueRollback guard(resetting_, true);
    QItemSelectionModel::select(QItemSelection(), Clear);
    QItemSelectionModel::reset();
}

int ObjectSelectionModel::mirror() {
    if (!selecting_) {
        anchored_ = document_.selection();
    }
    const auto isChosen = [this](Id id) { return document_.selection().contains(id); };
    const std::vector<Id>& ids = rows_.ids();
    const auto rowOf = [&](auto at) { return static_cast<int>(at - ids.begin()); };
    QItemSelection runs;
    for (auto first = std::ranges::find_if(ids, isChosen); first != ids.end();) {
        const auto end = std::find_if_not(first, ids.end(), isChosen);
        runs.select(rows_.index(rowOf(first), 0), rows_.index(rowOf(end) - 1, ObjectListModel::ColumnCount - 1));
        first = std::find_if(end, ids.end(), isChosen);
    }
    QItemSelectionModel::select(QItemSelection(), Clear);
    QItemSelectionModel::select(runs, Select);
    return runs.isEmpty() ? -1 : runs.constFirst().top();
}

}  // namespace carom
