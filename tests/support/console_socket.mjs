// Loaded into the emulator before its own scripts. It offers the USB console of the board on a
// loopback socket, and writes that socket's port to the file named by CONSOLE_PORT_FILE.
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { Pico } from '../../tools/pocketfleet_tools/chip/js/pico.mjs';
import { USBCDC } from '../../tools/pocketfleet_tools/chip/js/rp2040.mjs';

let usb, client;
const typed = [];

Pico.prototype.plugUsb = function (onData) {
  usb = new USBCDC(this.mcu.usbCtrl);
  usb.onSerialData = (data) => {
    onData(data);
    client?.write(Buffer.from(data));
  };
};

// rp2040js drops what its queue has no room for, where a PC would wait.
const { runUntil } = Pico.prototype;
Pico.prototype.runUntil = function (nanos) {
  while (typed.length && !usb.txFIFO.full) usb.sendSerialByte(typed.shift());
  runUntil.call(this, nanos);
};

const server = createServer({ noDelay: true }, (socket) => {
  client = socket;
  socket.on('data', (data) => typed.push(...data));
  socket.on('error', () => {}); // the command has closed its end, and the game prints on
});
server.listen(0, '127.0.0.1', () => writeFileSync(process.env.CONSOLE_PORT_FILE, `${server.address().port}`));
server.unref();
