#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "app/widgets/fields.h"
#include "core/scene/scene.h"
#include "core/scene/settings.h"

namespace carom {

struct Scene;

/// Lists a scene's materials with their colours, after an entry for none.
class MaterialChooser : public ChoiceBox {
    Q_OBJECT

public:
    explicit MaterialChooser(QWidget* parent = nullptr);

    /// An empty name is no material; no name at all is "mixed".
    void display(const Scene& scene, const std::optional<std::string>& name);

Q_SIGNALS:
    /// Only ever by the user.
    void chosen(const std::string& name);

private:
    void list(const Scene& scene);

    std::vector<Material> materials_;
};

/// A small picture of a ball that meets a surface at 45 degrees, beside the dashed rebound that would lose nothing.
class BouncePicture : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(carom::BouncePicture)

public:
    explicit BouncePicture(QWidget* parent = nullptr);

    void display(const Scene& scene, const Surface& surface);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// For a ball that arrives with (1, 1). y runs down.
    QPointF rebound_{1, -1};
    QColor color_;
};

}  // namespace carom
