#include "core/look/coat.h"

namespace carom::look {

Look inheritedLook(const Scene& scene, const Look& own, const Surface& surface) {
    Look look = own;
    const Material* material = scene.findMaterial(surface.material);
    if (!material) {
        return look;
    }
    const Look& under = *material->look;
    for (const auto text :
         {&Look::fill, &Look::outline, &Look::glow, &Look::picture, &Look::text, &Look::ink, &Look::sound}) {
        look.*text = (own.*text).empty() ? under.*text : own.*text;
    }
    for (const auto number : {&Look::outlineWidth, &Look::opacity, &Look::trail}) {
        look.*number = own.*number ? own.*number : under.*number;
    }
    look.align = own.align == Look::Align::Center ? under.align : own.align;
    look.angle = own.angle == 0 ? under.angle : own.angle;
    look.hidden = own.hidden || under.hidden;
    return look;
}

Coat Studio::coatOf(const Look& own, const Surface& surface, std::string_view usual, std::string_view grey) const {
    Look look = inheritedLook(scene, own, surface);
    if (look.fill.empty()) {
        const Material* material = scene.findMaterial(surface.material);
        look.fill = material && !material->color.empty() ? paletteWordFor(color(material->color), grey) : usual;
    }
    const Rgba fill = color(look.fill);
    const Rgba outline = color(look.outline);
    const Rgba glow = color(look.glow);
    return {std::move(look), fill, outline, glow};
}

}  // namespace carom::look
