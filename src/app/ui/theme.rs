//! How panels look.

use bevy_egui::egui::{
    Color32, Context, CornerRadius, FontId, Margin, Shadow, Stroke, Style, TextStyle, Theme,
    Visuals, vec2,
};

use crate::app::render::palette::{BAD, EDGE, FAINT_TEXT, GOLD, NIGHT, PANEL, RAISED, TEXT};

pub(crate) fn apply(context: &Context) {
    context.set_theme(Theme::Dark);
    // The view counts on egui's points being the window's logical pixels.
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.style_mut_of(Theme::Dark, |style| {
        lettering(style);
        spacing(style);
        colours(&mut style.visuals);
    });
}

fn lettering(style: &mut Style) {
    style.text_styles = [
        (TextStyle::Small, FontId::proportional(13.0)),
        (TextStyle::Body, FontId::proportional(15.0)),
        (TextStyle::Button, FontId::proportional(15.0)),
        (TextStyle::Heading, FontId::proportional(22.0)),
        (TextStyle::Monospace, FontId::monospace(13.0)),
    ]
    .into();
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.3;
}

fn spacing(style: &mut Style) {
    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(8.0, 7.0);
    spacing.button_padding = vec2(10.0, 4.0);
    spacing.interact_size.y = 26.0;
    spacing.icon_width = 17.0;
    spacing.icon_width_inner = 10.0;
    spacing.icon_spacing = 6.0;
    spacing.window_margin = Margin::same(16);
    spacing.tooltip_width = 320.0;
}

fn colours(visuals: &mut Visuals) {
    let shadow =
        Shadow { offset: [0, 4], blur: 14, spread: 0, color: Color32::from_black_alpha(110) };
    (visuals.panel_fill, visuals.window_fill) = (PANEL, PANEL);
    (visuals.extreme_bg_color, visuals.faint_bg_color) = (NIGHT, RAISED);
    (visuals.warn_fg_color, visuals.error_fg_color, visuals.hyperlink_color) = (GOLD, BAD, GOLD);
    (visuals.window_shadow, visuals.popup_shadow) = (shadow, shadow);
    visuals.weak_text_color = Some(FAINT_TEXT);
    visuals.window_stroke = Stroke::new(1.0, EDGE);
    visuals.window_corner_radius = CornerRadius::same(10);
    visuals.selection.bg_fill = RAISED.lerp_to_gamma(GOLD, 0.35);
    visuals.selection.stroke = Stroke::new(1.5, TEXT);
    visuals.slider_trailing_fill = true;
    let widgets = &mut visuals.widgets;
    for (widget, fill, edge, text) in [
        (&mut widgets.noninteractive, PANEL, RAISED, TEXT),
        (&mut widgets.inactive, RAISED, EDGE, TEXT),
        (&mut widgets.hovered, EDGE, FAINT_TEXT, Color32::WHITE),
        (&mut widgets.active, EDGE, GOLD, GOLD),
        (&mut widgets.open, EDGE, EDGE, TEXT),
    ] {
        (widget.bg_fill, widget.weak_bg_fill) = (fill, fill);
        (widget.bg_stroke, widget.fg_stroke) = (Stroke::new(1.0, edge), Stroke::new(1.5, text));
        (widget.corner_radius, widget.expansion) = (CornerRadius::same(6), 0.0);
    }
}
