@echo off
rem Starts Olympus Tutor on Windows.
setlocal
rem Its words are all ASCII, since a console's code page may lack any accent.
title Olympus Tutor
pushd "%~dp0"
if not exist run.py goto zipped

rem Without Python, Windows has a "python" that only points to its Store, and fails this check.
set "CHECK=import sys; sys.exit(sys.version_info[:2] != max(sys.version_info[:2], (3, 11)))"
set "PYTHON=py -3"
%PYTHON% -c "%CHECK%" >nul 2>&1
if errorlevel 1 set "PYTHON=python"
%PYTHON% -c "%CHECK%" >nul 2>&1
if errorlevel 1 goto missing

%PYTHON% run.py %*
if errorlevel 1 goto failed
exit /b 0

:zipped
echo First right-click the .zip file and choose Extract All. Then start the tutor from that folder.
echo Primero haz clic derecho en el archivo .zip y elige Extraer todo.
echo Primeiro abra o menu do arquivo .zip e escolha Extrair Tudo.
goto failed

:missing
echo Olympus Tutor needs Python 3.11 or later, which is free.
echo Get it from https://www.python.org/downloads/ and install it. Then start the tutor again.
echo.
echo Olympus Tutor necesita Python 3.11 o posterior, que es gratis.
echo Descarga Python de esa web, instala el programa y vuelve a iniciar el tutor.
echo.
echo O Olympus Tutor precisa do Python 3.11 ou mais novo, um programa gratuito.
echo Baixe-o desse site e instale. Depois inicie o tutor de novo.

:failed
echo.
pause
exit /b 1
