#pragma once

#include <optional>

#include "app/features/drawing/geometry_bar.h"
#include "app/tools/tool.h"

namespace carom {

class Shell;
class Toolbox;

/// Fills the geometry bar: with the picked node or piece, the next point of a drawing, or the radius for corners.
class TypedGeometry : public QObject {
    Q_OBJECT

public:
    explicit TypedGeometry(Shell& shell);
    ~TypedGeometry() override;

    /// Starts typing for the next point or the pick. False where there is neither.
    bool start(const QString& text = {});
    void askRadius();

Q_SIGNALS:
    void refused(const QString& reason);

private:
    using Fields = std::vector<GeometryBar::Field>;

    void refresh();
    void accept();
    void dismiss();
    Fields leadFields(const Lead& lead);
    Fields nodeFields(const Wall& wall, std::size_t node) const;
    Fields pieceFields(const Wall& wall, std::size_t piece) const;

    Toolbox& toolbox_;
    GeometryBar* bar_;
    /// While the next point is being typed.
    std::optional<Lead> lead_;
    bool asksRadius_ = false;
    double radius_ = 20;
};

}  // namespace carom
