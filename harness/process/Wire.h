// How values travel between the processes of one run. Both ends are the same
// program, so the encoding has no names and no version, and is never stored.

#ifndef FOLDCHECK_HARNESS_PROCESS_WIRE_H
#define FOLDCHECK_HARNESS_PROCESS_WIRE_H

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringRef.h"

#include <cstring>
#include <optional>
#include <string>
#include <variant>

/// Lets a struct travel. It does not compile unless it names every field.
#define FOLDCHECK_WIRE(...)                                                    \
  auto wireFields() {                                                          \
    auto &[__VA_ARGS__] = *this;                                               \
    return std::tie(__VA_ARGS__);                                              \
  }

namespace foldcheck::harness::wire {

template <typename T, template <typename...> class Template>
inline constexpr bool isA = false;
template <template <typename...> class Template, typename... Arguments>
inline constexpr bool isA<Template<Arguments...>, Template> = true;

template <typename T>
concept Plain =
    std::is_trivially_copyable_v<T> &&
    (std::is_scalar_v<T> || std::has_unique_object_representations_v<T>) &&
    !std::is_pointer_v<T> && !std::is_same_v<T, llvm::StringRef>;

template <typename T>
concept Tuple = requires { std::tuple_size<T>::value; };

template <typename T>
void append(std::string &bytes, const T &value) {
  auto each = [&](const auto &...parts) { (append(bytes, parts), ...); };
  if constexpr (requires(T &whole) { whole.wireFields(); }) {
    std::apply(each, const_cast<T &>(value).wireFields());
  } else if constexpr (isA<T, std::optional>) {
    each(value.has_value());
    if (value)
      each(*value);
  } else if constexpr (isA<T, std::variant>) {
    each(value.index());
    std::visit(each, value);
  } else if constexpr (Tuple<T>) {
    std::apply(each, value);
  } else if constexpr (Plain<T>) {
    bytes.append(reinterpret_cast<const char *>(&value), sizeof value);
  } else {
    each(size_t{value.size()});
    if constexpr (std::is_same_v<T, std::string>)
      bytes += value;
    else
      llvm::for_each(value, each);
  }
}

/// Reads a value off the front of `bytes`, which `append` wrote.
template <typename T>
T take(llvm::StringRef &bytes) {
  T value{};
  auto each = [&]<typename... Parts>(Parts &...parts) {
    ((parts = take<Parts>(bytes)), ...);
  };
  if constexpr (requires { value.wireFields(); }) {
    std::apply(each, value.wireFields());
  } else if constexpr (isA<T, std::optional>) {
    if (take<bool>(bytes))
      each(value.emplace());
  } else if constexpr (isA<T, std::variant>) {
    auto index = take<size_t>(bytes);
    [&]<size_t... Indices>(std::index_sequence<Indices...>) {
      ((index == Indices ? each(value.template emplace<Indices>()) : void()),
       ...);
    }(std::make_index_sequence<std::variant_size_v<T>>());
  } else if constexpr (Tuple<T>) {
    std::apply(each, value);
  } else if constexpr (Plain<T>) {
    std::memcpy(&value, bytes.data(), sizeof value);
    bytes = bytes.drop_front(sizeof value);
  } else if constexpr (std::is_same_v<T, std::string>) {
    auto size = take<size_t>(bytes);
    value = bytes.take_front(size);
    bytes = bytes.drop_front(size);
  } else {
    for (auto left = take<size_t>(bytes); left > 0; --left)
      if constexpr (requires { typename T::mapped_type; })
        each(value[take<typename T::key_type>(bytes)]);
      else
        value.insert(value.end(), take<typename T::value_type>(bytes));
  }
  return value;
}

template <typename T>
std::string encode(const T &value) {
  std::string bytes;
  append(bytes, value);
  return bytes;
}

template <typename T>
T decode(llvm::StringRef bytes) {
  return take<T>(bytes);
}

/// A value with its length before it, for a stream that may be cut short.
template <typename T>
std::string frame(const T &value) {
  return encode(encode(value));
}

/// Reads a frame off the front of `bytes`, if the whole of it is there.
template <typename T>
std::optional<T> takeFrame(llvm::StringRef &bytes) {
  if (bytes.size() < sizeof(size_t) ||
      bytes.size() - sizeof(size_t) < decode<size_t>(bytes))
    return std::nullopt;
  take<size_t>(bytes);
  return take<T>(bytes);
}

} // namespace foldcheck::harness::wire

#endif // FOLDCHECK_HARNESS_PROCESS_WIRE_H
