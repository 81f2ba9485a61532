"""Writes small Parquet, Arrow and .xlsx files, and the cells that pyarrow and openpyxl read back from them."""

import datetime as dt
import io
import json
import math
import struct
import zipfile
import zlib
from decimal import Decimal
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
import pyarrow as pa
import pyarrow.feather as feather
import pyarrow.parquet as pq
import xlsxwriter
from openpyxl.utils.escape import unescape

FOLDER = Path(__file__).resolve().parents[1] / "fixtures" / "packed_tables"
TEXTS = ['a "fine" film, <b> & café', " 很好 😀\nsecond line ", None]
MAIN = "http://purl.oclc.org/ooxml/spreadsheetml/main"
RELATIONS = "http://purl.oclc.org/ooxml/officeDocument/relationships"


def cell(value):
    if value is None:
        return ""
    if isinstance(value, list):
        return json.dumps(value, separators=(",", ":"))
    if isinstance(value, bytes):
        return value.decode() if value.isascii() and b"\0" not in value else ""
    if isinstance(value, Decimal):
        return format(value.normalize(), "f")
    if isinstance(value, float | np.floating):
        return "" if math.isnan(value) else str(value).removesuffix(".0")
    return str(value)


def parquet_rows(name):
    read = feather.read_table if name.endswith(".feather") else pq.read_table
    table = read(FOLDER / name).flatten()
    columns = [column.to_numpy() if column.type == pa.float32() else column.to_pylist() for column in table.columns]
    rows = [table.column_names, *zip(*columns, strict=True)]
    return [[line, [cell(value) for value in row]] for line, row in enumerate(rows)]


def xlsx_rows(name):
    rows = []
    for line, row in enumerate(openpyxl.load_workbook(FOLDER / name, data_only=True).active.values, 1):
        if any(value is not None for value in row):
            rows.append([line, [unescape(cell(value)).removesuffix(" 00:00:00") for value in row]])
    return rows


def write_squeezed(name, contents):
    """In the form that Qt's qUncompress reads."""
    (FOLDER / f"{name}.z").write_bytes(struct.pack(">I", len(contents)) + zlib.compress(contents, 9))


def parquet_bytes(table, **options):
    file = io.BytesIO()
    pq.write_table(table, file, store_schema=False, write_statistics=False, **options)
    return file.getvalue()


def write_parquet():
    types = {
        "image": [{"bytes": b"\x89PNG", "path": "a.png"}, None, {"bytes": b"", "path": None}],
        "text": TEXTS,
        "tokens": [["a", "b"], [], None],
        "large": pa.array(TEXTS, pa.large_string()),
        "view": pa.array(TEXTS, pa.string_view()),
        "json": pa.array(["{}", "[1]", None], pa.json_()),
        "binary": [b"plain", b"\xff\xfe", b"a\0"],
        "flag": [True, False, None],
        "small": pa.array([-1, 65, None], pa.int8()),
        "id": pa.array([2**64 - 1, 0, None], pa.uint64()),
        "double": [1.0, 0.1 + 0.2, math.nan],
        "single": pa.array([0.1, 3.0, None], pa.float32()),
        "half": pa.array(np.array([0.5, 2, -1], np.float16)),
        "decimal": pa.array([Decimal("10"), Decimal("0"), Decimal("-2.5")], pa.decimal128(20, 10)),
        "day": [dt.date(2024, 2, 29), dt.date(1969, 12, 31), None],
        "moment": [dt.datetime(2024, 2, 29, 12, 30), dt.datetime(1969, 12, 31, 1, 2, 3), None],
        "nothing": [None, None, None],
    }
    pq.write_table(pa.table(types), FOLDER / "types.parquet", write_statistics=False)
    feather.write_feather(pa.table(types), FOLDER / "types.feather", compression="lz4", chunksize=2)
    frame = pd.DataFrame({"text": TEXTS, "label": pd.Categorical(["pos", None, "neg"]), "stars": [5, None, 1]})
    frame.to_parquet(FOLDER / "pandas.parquet")
    pq.write_table(pa.table({"tokens": [["a"], ["b"]]}), FOLDER / "nested.parquet")
    pq.write_table(pa.table({"text": pa.array([], pa.string())}), FOLDER / "empty.parquet")
    codecs = {name: name for name in ["snappy", "gzip", "brotli", "zstd", "lz4"]}
    pq.write_table(pa.table({name: TEXTS for name in codecs}), FOLDER / "codecs.parquet", compression=codecs)

    counted = pa.table({"n": range(1, 701)})
    options = {"use_dictionary": False, "column_encoding": "DELTA_BINARY_PACKED"}
    (FOLDER / "groups.parquet").write_bytes(parquet_bytes(counted, row_group_size=300, **options))
    plain = pa.table({"text": ["good", "dull"]})
    (FOLDER / "plain.parquet").write_bytes(parquet_bytes(plain, compression="none"))
    (FOLDER / "checked.parquet").write_bytes(parquet_bytes(plain, compression="none", write_page_checksum=True))
    write_squeezed("wide.parquet", parquet_bytes(pa.Table.from_arrays([pa.nulls(0)] * 16_385, ["c"] * 16_385)))
    write_squeezed("long.parquet", parquet_bytes(pa.table({"c": pa.nulls(20_000_001)})))
    repeated = pa.DictionaryArray.from_arrays(np.zeros(17_000, np.int32), ["a" * 2**16])
    write_squeezed("repeated.parquet", parquet_bytes(pa.table({"text": repeated})))
    return ["types.parquet", "types.feather", "pandas.parquet", "nested.parquet", "empty.parquet", "codecs.parquet"]


def write_data_sets():
    """Each holds the rows "good" and "dull", as one kind of tool saves them."""

    def with_features(table, **features):
        return table.replace_schema_metadata({"huggingface": json.dumps({"info": {"features": features}})})

    texts = ["good", "dull"]
    classes = {"names": ["positive", "negative"], "_type": "ClassLabel"}
    numbered = pa.table({"text": texts, "label": [0, 1]})
    pq.write_table(with_features(numbered, label=classes), FOLDER / "named.parquet")
    with pa.ipc.new_stream(FOLDER / "numbered.arrow", numbered.schema) as stream:
        stream.write_table(numbered)
    lists = pa.table({"data": [{"text": text} for text in texts], "labels": [[0], [1, 0]], "ids": [[7] * 500] * 2})
    pq.write_table(with_features(lists, labels={"feature": classes, "_type": "List"}), FOLDER / "lists.parquet")
    pd.DataFrame({"text": ["good", "odd", "bad", "dull"]}).iloc[[0, 3, 1]].to_parquet(FOLDER / "indexed.parquet")
    flags = pd.DataFrame({"text": [" good ", "dull"], "label": [True, False]})
    flags.to_parquet(FOLDER / "flags.parquet")
    flags.to_excel(FOLDER / "flags.xlsx", index=False, engine="xlsxwriter")
    for name, size in {"long-cell": 2**20, "huge-cell": 150 * 2**20}.items():
        long = pa.table({"text": ["good", "é" * size, "dull"]})
        write_squeezed(f"{name}.parquet", parquet_bytes(long, compression="zstd"))


def write_workbooks():
    frame = pd.DataFrame({"text": TEXTS, "flag": [True, False, None], "number": [1.0, 0.1, 3e9]})
    frame["when"] = [dt.datetime(2024, 2, 29, 12, 30), dt.datetime(1900, 1, 2), None]
    frame.to_excel(FOLDER / "pandas.xlsx", index=False, engine="openpyxl")

    with xlsxwriter.Workbook(FOLDER / "formats.xlsx", {"date_1904": True}) as book:
        book.add_worksheet("Blank").write_blank("A1", None, book.add_format({"bold": True}))
        sheet = book.add_worksheet("Data")
        sheet.activate()
        sheet.write_row("B3", ["text", "value", "last"])
        sheet.write_rich_string("B4", "very ", book.add_format({"bold": True}), "bad")
        sheet.write_formula("C4", "=1+1", None, 2)
        sheet.write_formula("D4", '="a"&"b"', None, "ab")
        sheet.write_row("B6", ["a\r\nb _x", "007"])
        sheet.write_formula("D6", "=1/0", None, "#DIV/0!")
        for row, code in enumerate([14, "d mmm yyyy hh:mm", '0.0 "days"', "[Red]0.00", "0.00E+00", "0\\h"], 7):
            sheet.write_number(row, 2, 45000.5, book.add_format({"num_format": code}))
        sheet.write_number("B14", 0.75, book.add_format({"num_format": "h:mm"}))

    with xlsxwriter.Workbook(FOLDER / "sheets.xlsx") as book:
        for name in ["Train", "2024", "1", "Prüfung"]:
            book.add_worksheet(name).write("A1", f"in {name}")
    return ["pandas.xlsx", "formats.xlsx"]


def raw_workbook(rows, prologue=""):
    """A strict workbook with prefixed names and its parts in unusual places. `rows` yields the sheet's XML."""

    def relation(kind, target):
        return f'<Relationships><Relationship Id="a" Type="{RELATIONS}/{kind}" Target="{target}"/></Relationships>'

    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as parts:
        parts.writestr("_rels/.rels", relation("officeDocument", "/a/book.xml"))
        parts.writestr("a/_rels/book.xml.rels", relation("worksheet", "../B/cells.xml"))
        sheets = '<sheets><sheet name="S" r:id="a"/></sheets>'
        parts.writestr("a/book.xml", f'<workbook xmlns="{MAIN}" xmlns:r="{RELATIONS}">{sheets}</workbook>')
        with parts.open("b/cells.xml", "w") as sheet:
            sheet.write(f'{prologue}<x:worksheet xmlns:x="{MAIN}" xmlns="{MAIN}"><x:sheetData>'.encode())
            for piece in rows:
                sheet.write(piece.encode())
            sheet.write(b"</x:sheetData></x:worksheet>")
    return file.getvalue()


def write_raw_workbooks():
    def text(inner):
        return f'<c t="inlineStr"><is>{inner}</is></c>'

    unusual = [
        "<x:row>" + text("<t>東京</t><rPh><t>トウキョウ</t></rPh>") + "<c/><c><v>0.10000000000000001</v></c></x:row>",
        "<row>" + text("<t>_xD83D__xDE00_ _xD83D_ _x005F_x000D_</t>") + "<c><v>9007199254740993</v></c></row>",
        '<row r="9"><c r="A9"><f>1+1</f></c><c r="D9"><v>1.0</v></c></row>',
    ]
    cases = {
        "unusual": unusual,
        "blank": [],
        "wide": ['<row r="2"><c r="XFE2"><v>1</v></c></row>'],
        "long": ['<row r="20000001"><c><v>1</v></c></row>'],
        "many": ['<row><c r="XFD1"><v>1</v></c></row>'] * 6200,
        "no-text": ['<row><c t="s"><v>0</v></c></row>'],
        "no-number": ["<row><c/><c><v>one</v></c></row>"],
        "backwards": ['<row r="2"/><row r="1"/>'],
        "unclosed": ["<row>"],
        "deep": ["<a>" * 200, "</a>" * 200],
        "long-tag": ['<row a="', "a" * 2**23, '"/>'],
        "long-cell": ["<row>" + text(f"<t>{each}</t>") + "</row>" for each in ["text", "_x0041_" * 2**19, "dull"]],
        "endless": [" " * 2**20] * 1025,
    }
    for name, rows in cases.items():
        write_squeezed(f"{name}.xlsx", raw_workbook(rows))
    write_squeezed("entities.xlsx", raw_workbook(unusual, '<!DOCTYPE a [<!ENTITY b "c">]>'))


def main():
    FOLDER.mkdir(exist_ok=True)
    rows = {name: parquet_rows(name) for name in write_parquet()}
    rows |= {name: xlsx_rows(name) for name in write_workbooks()}
    write_data_sets()
    write_raw_workbooks()
    (FOLDER / "rows.json").write_text(json.dumps(rows, ensure_ascii=False) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
