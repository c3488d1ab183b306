package nib.game.format.tiled;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.io.JsonEOFException;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nib.game.format.BadFile;
import nib.game.format.Element;
import nib.game.format.Limits;

/** Reads one of Tiled's JSON files into the elements that the same file would have as XML. */
final class Json {
    /** Lists whose members XML puts straight into the list's owner, and what it calls them. */
    private static final Map<String, String> UNWRAPPED = Map.of(
            "layers", "layer",
            "tilesets", "tileset",
            "tiles", "tile",
            "objects", "object",
            "chunks", "chunk",
            "maps", "map",
            "patterns", "pattern");

    private static final Map<String, String> WRAPPED = Map.of("properties", "property", "animation", "frame");

    private Json() {}

    static Element read(String file, String text, String kind) throws BadFile {
        StreamReadConstraints constraints = StreamReadConstraints.builder()
                .maxStringLength(Limits.FILE_BYTES)
                .build();
        JsonFactory factory =
                JsonFactory.builder().streamReadConstraints(constraints).build();
        try (JsonParser parser = factory.createParser(text)) {
            try {
                parser.nextToken();
                Element root = container(file, parser, kind, 1);
                if (parser.nextToken() != null) {
                    throw at("", file, parser.currentTokenLocation()).error("the JSON goes on after its end");
                }
                root.rename(root.text("type", kind));
                reshape(root);
                return root;
            } catch (IOException e) {
                throw at("", file, parser.currentLocation())
                        .error(e instanceof JsonEOFException ? "the JSON is cut short" : "the JSON is damaged here");
            }
        } catch (IOException e) {
            throw new BadFile(file, "the JSON is damaged");
        }
    }

    /** An object's plain values become attributes, and an array's become text with commas between. */
    private static Element container(String file, JsonParser parser, String tag, int depth)
            throws IOException, BadFile {
        Element element = at(tag, file, parser.currentTokenLocation());
        if (depth > Limits.NESTING) {
            throw element.error("values are nested too deep; the limit is " + Limits.NESTING);
        }
        boolean isArray = parser.isExpectedStartArrayToken();
        String key = "";
        for (JsonToken token = parser.nextToken(); !token.isStructEnd(); token = parser.nextToken()) {
            if (token == JsonToken.FIELD_NAME) {
                key = parser.currentName();
            } else if (token.isStructStart()) {
                element.children().add(container(file, parser, key, depth + 1));
            } else if (isArray) {
                element.content()
                        .append(parser.getTextCharacters(), parser.getTextOffset(), parser.getTextLength())
                        .append(',');
            } else if (token != JsonToken.VALUE_NULL) {
                element.attributes().put(key, parser.getText());
            }
        }
        return element;
    }

    private static Element at(String tag, String file, JsonLocation location) {
        return new Element(tag, file, location.getLineNr(), location.getColumnNr());
    }

    private static void reshape(Element element) {
        List<Element> children = List.copyOf(element.children());
        element.children().clear();
        for (Element child : children) {
            String memberTag = UNWRAPPED.get(child.tag());
            if (memberTag != null) {
                child.children().forEach(member -> name(member, memberTag));
                element.children().addAll(child.children());
            } else {
                element.children().add(child);
                reshapeList(child);
            }
        }
        // A property's value may be an object whose keys are the user's own.
        if (!element.tag().equals("properties")) {
            element.children().forEach(Json::reshape);
        }
        switch (element.tag()) {
            case "layer" -> gatherData(element);
            case "chunk" -> gatherChunk(element);
            case "tile", "imagelayer" -> gatherImage(element);
            case "tileset" -> {
                gatherImage(element);
                gatherOldProperties(element);
            }
            default -> {}
        }
    }

    private static void name(Element member, String tag) {
        if (tag.equals("tile") && !member.tag().isEmpty()) {
            // Before Tiled 1.2, tiles were an object with their ids for keys.
            member.attributes().put("id", member.tag());
        }
        boolean otherLayer =
                tag.equals("layer") && !member.text("type", "tilelayer").equals("tilelayer");
        member.rename(otherLayer ? member.text("type", "") : tag);
    }

    private static void reshapeList(Element list) {
        String memberTag = WRAPPED.get(list.tag());
        if (memberTag != null) {
            list.children().forEach(member -> member.rename(memberTag));
            // Before Tiled 1.2, properties were an object with their names for keys.
            list.attributes()
                    .forEach((name, value) ->
                            list.add(memberTag).attributes().putAll(Map.of("name", name, "value", value)));
        } else if (list.tag().equals("polygon") || list.tag().equals("polyline")) {
            List<String> points = list.children().stream()
                    .map(point -> point.text("x", "") + "," + point.text("y", ""))
                    .toList();
            list.attributes().put("points", String.join(" ", points));
        }
    }

    private static void gatherData(Element layer) {
        Element numbers = layer.child("data");
        Element data = numbers != null ? numbers : layer.add("data");
        data.content().append(layer.text("data", ""));
        data.attributes().put("encoding", layer.text("encoding", "csv"));
        data.attributes().put("compression", layer.text("compression", ""));
        data.children().addAll(layer.children("chunk"));
    }

    private static void gatherChunk(Element chunk) {
        Element numbers = chunk.child("data");
        chunk.content().append(numbers != null ? numbers.content() : chunk.text("data", ""));
    }

    /** Before Tiled 1.2, the properties of tiles were kept apart from the tiles, by id. */
    private static void gatherOldProperties(Element tileset) {
        Map<String, Element> tiles = new HashMap<>();
        tileset.children("tile").forEach(tile -> tiles.put(tile.text("id", ""), tile));
        for (Element byId : tileset.children("tileproperties")) {
            for (Element properties : byId.children()) {
                Element tile = tiles.computeIfAbsent(properties.tag(), id -> tileset.add("tile"));
                tile.attributes().put("id", properties.tag());
                properties.rename("properties");
                reshapeList(properties);
                tile.children().add(properties);
            }
        }
    }

    private static void gatherImage(Element owner) {
        if (owner.has("image")) {
            Element image = owner.add("image");
            Map.of("image", "source", "transparentcolor", "trans", "imagewidth", "width", "imageheight", "height")
                    .forEach((key, attribute) -> {
                        if (owner.has(key)) {
                            image.attributes().put(attribute, owner.text(key, ""));
                        }
                    });
        }
    }
}
