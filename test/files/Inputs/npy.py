"""npy.py FILE DESCR ORDER SHAPE HEX: writes a .npy file with these bytes."""

import struct
import sys

path, descr, order, shape, data = sys.argv[1:]
header = f"{{'descr': '{descr}', 'fortran_order': {order == 'F'}, 'shape': ({shape}), }}"
header = header.ljust(117).encode() + b"\n"
with open(path, "wb") as file:
    file.write(b"\x93NUMPY\1\0" + struct.pack("<H", len(header)) + header)
    file.write(bytes.fromhex(data))
