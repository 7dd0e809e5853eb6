#include "app/panels/object_list_model.h"

#include <QGuiApplication>
#include <QPalette>

#include "app/canvas/scene_index.h"
#include "app/canvas/theme.h"
#include "app/document/document.h"
#include "core/scene/layers.h"

namespace carom {
namespace {

template <class T>
bool matchesSearch(const T& object, const QString& kind, const QStringList& words) {
    std::string own = object.name + ' ' + object.layer + ' ' + std::to_string(object.id);
    if constexpr (requires { object.surface; }) {
        own += ' ' + object.surface.material;
    }
    const QString text = QString::fromStdString(own);
    return std::ranges::all_of(words, [&](const QString& word) {
        return text.contains(word, Qt::CaseInsensitive) || kind.contains(word, Qt::CaseInsensitive);
    });
}

}  // namespace

ObjectListModel::ObjectListModel(Document& document, QObject* parent)
    : QAbstractTableModel(parent),
      document_(document),
      kinds_{{{tr("Wall"), themedIcon("tool-wall")},
              {tr("Ball"), themedIcon("tool-ball")},
              {tr("Zone"), themedIcon("object-zone")},
              {tr("Launcher"), themedIcon("object-launcher")}}} {}

void ObjectListModel::refresh(const QString& search) {
    const QStringList words = search.split(' ', Qt::SkipEmptyParts);
    std::vector<Id> ids;
    std::size_t kind = 0;
    forEachObjectList([&](auto list) {
        for (const auto& object : document_.committedScene().*list) {
            if (words.isEmpty() || matchesSearch(object, kinds_[kind].name, words)) {
                ids.push_back(object.id);
            }
        }
        ++kind;
    });
    if (ids != ids_) {
        beginResetModel();
        ids_ = std::move(ids);
        endResetModel();
    } else if (!ids_.empty()) {
        Q_EMIT dataChanged(index(0, NameColumn), index(rowCount({}) - 1, LayerColumn));
    }
}

int ObjectListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(ids_.size());
}

int ObjectListModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ObjectListModel::data(const QModelIndex& index, int role) const {
    const Object* object = objectAt(index);
    if (!object) {
        return {};
    }
    if (role == Qt::ForegroundRole && !isEditable(document_.committedScene(), *object)) {
        return QGuiApplication::palette().color(QPalette::Disabled, QPalette::Text);
    }
    if (index.column() == LayerColumn) {
        return role == Qt::DisplayRole ? QString::fromStdString(object->layer) : QVariant();
    }
    if (role == Qt::DisplayRole && object->name.empty()) {
        return tr("%1 %2").arg(kindOf(object->id).name, QString::number(object->id));
    }
    if (role == Qt::DisplayRole || role == Qt::EditRole) {
        return QString::fromStdString(object->name);
    }
    return role == Qt::DecorationRole ? kindOf(object->id).icon : QVariant();
}

QVariant ObjectListModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        return section == NameColumn ? tr("Name") : tr("Layer");
    }
    return {};
}

Qt::ItemFlags ObjectListModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() == NameColumn);
}

bool ObjectListModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const Object* object = objectAt(index);
    if (!object || role != Qt::EditRole || value == data(index, role)) {
        return false;
    }
    Scene scene = document_.committedScene();
    editObject(scene, object->id)->name = value.toString().toStdString();
    document_.apply(tr("Rename"), scene);
    return true;
}

const Object* ObjectListModel::objectAt(const QModelIndex& index) const {
    return index.isValid() ? document_.committedScene().findObject(ids_[static_cast<std::size_t>(index.row())])
                           : nullptr;
}

const ObjectListModel::Kind& ObjectListModel::kindOf(Id id) const {
    std::size_t kind = 0;
    std::size_t found = 0;
    forEachObjectList([&](auto list) {
        found = (document_.committedScene().*list).find(id) ? kind : found;
        ++kind;
    });
    return kinds_[found];
}

}  // namespace carom
