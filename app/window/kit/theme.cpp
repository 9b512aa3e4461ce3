#include "app/window/kit/theme.h"

#include <QApplication>
#include <QFile>
#include <QStyle>

namespace terrain {
namespace {

constexpr Theme kLight{.window = {0xF8, 0xF8, 0xF6},
                       .stage = {0xEB, 0xEA, 0xE4},
                       .card = {0xFF, 0xFF, 0xFF},
                       .text = {0x1F, 0x24, 0x28},
                       .quiet = {0x59, 0x5F, 0x65},
                       .line = {0xC6, 0xCA, 0xCC},
                       .track = {0xE0, 0xE1, 0xDF},
                       .accent = {0x24, 0x59, 0x7F},
                       .on_accent = {0xFF, 0xFF, 0xFF},
                       .soft_accent = {0xDD, 0xEA, 0xF5},
                       .good = {0x25, 0x68, 0x46},
                       .doubtful = {0x84, 0x56, 0x00},
                       .bad = {0xA5, 0x38, 0x2A}};

constexpr Theme kDark{.window = {0x24, 0x28, 0x2C},
                      .stage = {0x19, 0x1C, 0x1F},
                      .card = {0x2F, 0x34, 0x39},
                      .text = {0xE9, 0xEB, 0xED},
                      .quiet = {0xAE, 0xB5, 0xBB},
                      .line = {0x50, 0x58, 0x5F},
                      .track = {0x3C, 0x42, 0x48},
                      .accent = {0x7A, 0xB8, 0xE4},
                      .on_accent = {0x0C, 0x1A, 0x26},
                      .soft_accent = {0x29, 0x40, 0x54},
                      .good = {0x7C, 0xD0, 0xA2},
                      .doubtful = {0xE8, 0xBA, 0x5C},
                      .bad = {0xF4, 0x9A, 0x8A}};

QColor faint_text(const Theme& theme) {
  return is_dark(QPalette(theme.window)) ? theme.line.lighter(150) : theme.line.darker(130);
}

QPalette palette_of(const Theme& theme) {
  QPalette palette(theme.card, theme.window);
  for (const QPalette::ColorRole role :
       {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
    palette.setColor(role, theme.text);
    palette.setColor(QPalette::Disabled, role, faint_text(theme));
  }
  palette.setColor(QPalette::Base, theme.card);
  palette.setColor(QPalette::AlternateBase, theme.window);
  palette.setColor(QPalette::ToolTipBase, theme.card);
  palette.setColor(QPalette::PlaceholderText, theme.quiet);
  palette.setColor(QPalette::Highlight, theme.accent);
  palette.setColor(QPalette::HighlightedText, theme.on_accent);
  palette.setColor(QPalette::Link, theme.accent);
  return palette;
}

QString style_sheet(const Theme& theme, int text_pixels) {
  const auto pixels = [text_pixels](double share, int less = 0) {
    return QString::number(qRound(text_pixels * share) - less);
  };
  const std::vector<std::pair<QString, QString>> values{{"text", pixels(1)},
                                                        {"heading", pixels(1.36)},
                                                        {"small", pixels(0.9)},
                                                        {"thin", pixels(0.26)},
                                                        {"thin-1", pixels(0.26, 1)},
                                                        {"round", pixels(0.46)},
                                                        {"round-1", pixels(0.46, 1)},
                                                        {"pad", pixels(0.85)},
                                                        {"pad-1", pixels(0.85, 1)},
                                                        {"tall", pixels(2.2)},
                                                        {"window", theme.window.name()},
                                                        {"card", theme.card.name()},
                                                        {"ink", theme.text.name()},
                                                        {"quiet", theme.quiet.name()},
                                                        {"faint", faint_text(theme).name()},
                                                        {"line", theme.line.name()},
                                                        {"track", theme.track.name()},
                                                        {"accent", theme.accent.name()},
                                                        {"bright", theme.accent.lighter(116).name()},
                                                        {"on-accent", theme.on_accent.name()},
                                                        {"soft", theme.soft_accent.name()},
                                                        {"bad", theme.bad.name()}};
  QFile file(":/resources/window.qss");
  QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
  for (const auto& [name, value] : values) sheet.replace("{" + name + "}", value);
  return sheet;
}

}  // namespace

bool is_dark(const QPalette& palette) { return palette.color(QPalette::Window).lightness() < 128; }

Theme current_theme() { return is_dark(QApplication::palette()) ? kDark : kLight; }

void apply_theme(QWidget& window, bool dark, int text_pixels) {
  const Theme& theme = dark ? kDark : kLight;
  // Fusion is the one style that follows a palette on every desktop.
  if (QApplication::style()->name() != "fusion") QApplication::setStyle("Fusion");
  QApplication::setPalette(palette_of(theme));
  window.setStyleSheet(style_sheet(theme, text_pixels));
}

double em(const QWidget& widget) { return widget.fontInfo().pixelSize(); }

int ems(const QWidget& widget, double count) { return qRound(em(widget) * count); }

bool is_roomy(const QWidget& widget) { return em(widget) > kSmallestText; }

bool is_cramped(const QWidget& widget) { return widget.window()->height() < ems(widget, 44); }

int breathing_space(const QWidget& widget) { return ems(widget, is_roomy(widget) ? 0.8 : 0.45); }

QFont scaled_font(const QWidget& widget, double scale, bool bold) {
  QFont font = widget.font();
  font.setPixelSize(std::max(1, ems(widget, scale)));
  font.setBold(bold);
  return font;
}

QLabel* new_label(const char* role, QWidget* parent, const QString& text) {
  auto* label = new QLabel(parent);
  label->setProperty("role", role);
  label->setTextFormat(Qt::PlainText);
  label->setText(text);
  label->setWordWrap(true);
  label->setAlignment(Qt::AlignLeft | Qt::AlignTop);
  return label;
}

QPushButton* new_button(const QString& text, QWidget* parent, const char* role) {
  auto* button = new QPushButton(text, parent);
  button->setProperty("role", role);
  button->setFocusPolicy(Qt::TabFocus);
  button->setAutoDefault(true);
  return button;
}

}  // namespace terrain
