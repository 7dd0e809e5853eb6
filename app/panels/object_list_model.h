#pragma once

#include <array>
#include <vector>

#include <QAbstractTableModel>
#include <QIcon>

#include "core/scene/id.h"

namespace carom {

class Document;
struct Object;

/// The objects that match a search, as rows of name and layer. It holds only their ids, as of the last refresh().
class ObjectListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { NameColumn, LayerColumn, ColumnCount };

    explicit ObjectListModel(Document& document, QObject* parent = nullptr);

    /// Lists the objects that have each word of `search` in their name, kind, id, layer or material.
    void refresh(const QString& search);
    const std::vector<Id>& ids() const { return ids_; }

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    struct Kind {
        QString name;
        QIcon icon;
    };

    const Object* objectAt(const QModelIndex& index) const;
    const Kind& kindOf(Id id) const;

    Document& document_;
    std::vector<Id> ids_;
    /// In the order of forEachObjectList.
    std::array<Kind, 4> kinds_;
};

}  // namespace carom
