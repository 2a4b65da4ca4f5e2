@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(19) var<uniform> materials_: array<vec4u, 80>;
@group(0) @binding(23) var<storage, read> collider_bvh_: array<vec4u>;
@group(0) @binding(25) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(29) var<storage, read> state_: array<vec4u>;
@group(0) @binding(30) var<storage, read> point_: array<vec4u>;
@group(0) @binding(31) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(32) var<storage, read> previous_point_: array<vec4u>;
@group(0) @binding(33) var<storage, read_write> life_: array<vec2u>;
@group(0) @binding(34) var<storage, read_write> tally_: array<u32>;
@group(0) @binding(35) var<storage, read> drains_: array<vec4u>;
@group(0) @binding(64) var<storage, read> pool_: array<vec4u>;
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var stack: array<u32, 128>;
	let v1 = signature_[0u].x;
	let v2 = ((v1 + 4294967295u) >> 7u);
	var v3 = u32();
	var v4 = true;
	if ((signature_[0u].y & 1u) != 0u) {
		v3 = (v2 - block);
		v4 = false;
	}
	var v5 = v3;
	if v4 {
		v5 = block;
	}
	let v6 = ((v5 << 7u) + lane);
	if ((v5 <= v2) & (v6 < v1)) {
		let v7 = signature_[14u].z;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[16u].z;
			let v10 = (signature_[16u].w == 0u);
			var v11 = v10;
			if (!v10) {
				let v12 = v9 * 2u + v6;
				let v13 = life_[v12];
				let v14 = (bitcast<f32>(signature_[18u].z) + bitcast<f32>(v13.x));
				life_[v12].x = bitcast<u32>(v14);
				let v15 = life_[v12];
				let v16 = bitcast<f32>(v15.y);
				v11 = select((v14 < v16), true, (v16 == 0f));
			}
			var v17 = 0u;
			if v11 {
				let v18 = signature_[18u].x;
				var v19 = 1u;
				if (v18 != 0u) {
					let v20 = signature_[16u].x;
					var v21 = 1u;
					if (signature_[16u].y != 0u) {
						let v22 = signature_[17u].z;
						let v23 = signature_[15u].z;
						let v24 = v23 + v6;
						let v25 = motion_[v24];
						let v26 = v20 + v6;
						let v27 = previous_point_[v26];
						let v28 = bitcast<f32>(v27.x);
						let v29 = bitcast<f32>(v27.y);
						let v30 = bitcast<f32>(v27.z);
						let v31 = signature_[15u].x;
						let v32 = v31 + v6;
						let v33 = point_[v32];
						let v34 = bitcast<f32>(v33.x);
						let v35 = bitcast<f32>(v33.y);
						let v36 = bitcast<f32>(v33.z);
						let v37 = signature_[9u].z;
						let v38 = ((v25.w >> 24u) & 15u);
						let v39 = v37 + v38 * 5u;
						let v40 = bitcast<f32>(signature_[0u].z);
						let v41 = ((bitcast<f32>(materials_[v39 + 3u].w) + 1.1f) * v40);
						let v42 = (1u << v38);
						let v43 = (v41 * 1e-06f);
						let v44 = (v41 * 2f);
						let v45 = (v34 - v28);
						let v46 = (v35 - v29);
						let v47 = (v36 - v30);
						let v48 = (signature_[13u].x != 0u);
						let v49 = bitcast<f32>(signature_[10u].x);
						let v50 = bitcast<f32>(signature_[10u].y);
						let v51 = bitcast<f32>(signature_[10u].z);
						let v52 = bitcast<f32>(signature_[10u].w);
						let v53 = bitcast<f32>(signature_[11u].x);
						let v54 = bitcast<f32>(signature_[11u].y);
						let v55 = signature_[11u].z;
						let v56 = signature_[12u].z;
						let v57 = (v40 * (-0.02f));
						let v58 = (v41 * 0.5f);
						var v59 = 3e+38f;
						var v60 = 0u;
						var v61 = f32();
						loop {
							let v62 = v59;
							let v63 = v60;
							let v64 = v22 + v63 * 15u;
							let v65 = drains_[v64 + 14u];
							var v66 = v62;
							if ((v65.z & v42) != 0u) {
								let v67 = drains_[v64 + 13u];
								let v68 = drains_[v64 + 14u];
								let v69 = (v28 - bitcast<f32>(v67.w));
								let v70 = (v29 - bitcast<f32>(v68.x));
								let v71 = (v30 - bitcast<f32>(v68.y));
								let v72 = drains_[v64 + 11u];
								let v73 = drains_[v64 + 12u];
								let v74 = (((v69 * bitcast<f32>(v72.z)) + (v70 * bitcast<f32>(v72.w))) + (v71 * bitcast<f32>(v73.x)));
								let v75 = (((v69 * bitcast<f32>(v73.y)) + (v70 * bitcast<f32>(v73.z))) + (v71 * bitcast<f32>(v73.w)));
								let v76 = (((v69 * bitcast<f32>(v67.x)) + (v70 * bitcast<f32>(v67.y))) + (v71 * bitcast<f32>(v67.z)));
								let v77 = drains_[v64 + 10u];
								let v78 = (v34 - bitcast<f32>(v77.w));
								let v79 = (v35 - bitcast<f32>(v72.x));
								let v80 = (v36 - bitcast<f32>(v72.y));
								let v81 = drains_[v64 + 8u];
								let v82 = bitcast<f32>(v81.z);
								let v83 = bitcast<f32>(v81.w);
								let v84 = drains_[v64 + 9u];
								let v85 = bitcast<f32>(v84.x);
								let v86 = (((v78 * v82) + (v79 * v83)) + (v80 * v85));
								let v87 = bitcast<f32>(v84.y);
								let v88 = bitcast<f32>(v84.z);
								let v89 = bitcast<f32>(v84.w);
								let v90 = (((v78 * v87) + (v79 * v88)) + (v80 * v89));
								let v91 = bitcast<f32>(v77.x);
								let v92 = bitcast<f32>(v77.y);
								let v93 = bitcast<f32>(v77.z);
								let v94 = (((v78 * v91) + (v79 * v92)) + (v80 * v93));
								let v95 = (v86 - v74);
								let v96 = (v90 - v75);
								let v97 = (v94 - v76);
								let v98 = (v43 + sqrt((((v95 * v95) + (v96 * v96)) + (v97 * v97))));
								let v99 = drains_[v64 + 2u];
								let v100 = (v99.x != 5u);
								var v101 = f32();
								var v102 = 0f;
								var v103 = 0u;
								var v104 = u32();
								var v105 = f32();
								loop {
									let v106 = v101;
									let v107 = v102;
									let v108 = v103;
									let v109 = (v98 * (1f - v107));
									let v110 = (v74 + (v95 * v107));
									let v111 = (v75 + (v96 * v107));
									let v112 = (v76 + (v97 * v107));
									let v113 = (v44 + v109);
									var v114 = f32();
									var v115 = f32();
									var v116 = f32();
									var v117 = f32();
									var v118 = true;
									if v100 {
										let v119 = drains_[v64 + 2u];
										let v120 = bitcast<f32>(v119.y);
										let v121 = bitcast<f32>(v119.z);
										let v122 = bitcast<f32>(v119.w);
										var v123 = f32();
										var v124 = f32();
										var v125 = f32();
										var v126 = f32();
										var v127 = false;
										var v128 = true;
										if (i32(v99.x) >= i32(2u)) {
											var v129 = f32();
											var v130 = f32();
											var v131 = f32();
											var v132 = f32();
											var v133 = false;
											var v134 = true;
											if (i32(v99.x) >= i32(3u)) {
												var v135 = f32();
												var v136 = f32();
												var v137 = f32();
												var v138 = f32();
												var v139 = true;
												if (v99.x == 3u) {
													let v140 = (v111 - min(max(v111, (v120 - v121)), (v121 - v120)));
													let v141 = sqrt(((v112 * v112) + ((v110 * v110) + (v140 * v140))));
													let v142 = (v141 > 1e-12f);
													let v143 = (1f / v141);
													v135 = select(0f, (v112 * v143), v142);
													v136 = select(1f, (v140 * v143), v142);
													v137 = select(0f, (v110 * v143), v142);
													v138 = (v141 - v120);
													v139 = false;
												}
												v129 = v135;
												v130 = v136;
												v131 = v137;
												v132 = v138;
												v133 = v139;
												v134 = false;
											}
											var v144 = v129;
											var v145 = v130;
											var v146 = v131;
											var v147 = v132;
											if v134 {
												let v148 = sqrt(((v110 * v110) + (v112 * v112)));
												var v149 = 1f;
												var v150 = 0f;
												if (v148 > 1e-12f) {
													v149 = (v110 / v148);
													v150 = (v112 / v148);
												}
												let v151 = select(1f, (-1f), (v111 < 0f));
												let v152 = (abs(v148) - v120);
												let v153 = (abs(v111) - v121);
												let v154 = max(v152, 0f);
												let v155 = max(v153, 0f);
												let v156 = sqrt(((v154 * v154) + (v155 * v155)));
												var v157 = f32();
												var v158 = f32();
												var v159 = f32();
												var v160 = true;
												if (!(v156 > 1e-12f)) {
													var v161 = v151;
													var v162 = 0f;
													var v163 = v153;
													if ((!(v153 >= v152)) | (!(v153 >= (-1e+30f)))) {
														let v164 = (!(v152 >= (-1e+30f)));
														v161 = 0f;
														v162 = select(1f, 0f, v164);
														v163 = select(v152, (-1e+30f), v164);
													}
													v157 = v161;
													v158 = v162;
													v159 = v163;
													v160 = false;
												}
												var v165 = v159;
												var v166 = v158;
												var v167 = v157;
												if v160 {
													let v168 = (1f / v156);
													v165 = v156;
													v166 = (v154 * v168);
													v167 = ((v151 * v155) * v168);
												}
												v144 = ((v150 * v166) + 0f);
												v145 = ((v166 * 0f) + v167);
												v146 = ((v149 * v166) + 0f);
												v147 = v165;
											}
											v123 = v144;
											v124 = v145;
											v125 = v146;
											v126 = v147;
											v127 = v133;
											v128 = false;
										}
										var v169 = v123;
										var v170 = v124;
										var v171 = v125;
										var v172 = v126;
										var v173 = false;
										var v174 = v127;
										if v128 {
											var v175 = f32();
											var v176 = f32();
											var v177 = f32();
											var v178 = f32();
											var v179 = true;
											if (i32(v99.x) >= i32(1u)) {
												let v180 = select(1f, (-1f), (v110 < 0f));
												let v181 = select(1f, (-1f), (v111 < 0f));
												let v182 = select(1f, (-1f), (v112 < 0f));
												let v183 = (abs(v110) - v120);
												let v184 = (abs(v111) - v121);
												let v185 = (abs(v112) - v122);
												let v186 = max(v183, 0f);
												let v187 = max(v184, 0f);
												let v188 = max(v185, 0f);
												let v189 = sqrt((((v186 * v186) + (v187 * v187)) + (v188 * v188)));
												var v190 = f32();
												var v191 = f32();
												var v192 = f32();
												var v193 = f32();
												var v194 = true;
												if (!(v189 > 1e-12f)) {
													var v195 = 0f;
													var v196 = v181;
													var v197 = 0f;
													var v198 = v184;
													if select((!(v184 >= v185)), true, (!(v184 >= v183))) {
														let v199 = (!(v183 >= v185));
														v195 = select(0f, v182, v199);
														v196 = 0f;
														v197 = select(v180, 0f, v199);
														v198 = select(v183, v185, v199);
													}
													v190 = v195;
													v191 = v196;
													v192 = v197;
													v193 = v198;
													v194 = false;
												}
												var v200 = v190;
												var v201 = v191;
												var v202 = v192;
												var v203 = v193;
												if v194 {
													let v204 = (1f / v189);
													v200 = ((v182 * v188) * v204);
													v201 = ((v181 * v187) * v204);
													v202 = ((v180 * v186) * v204);
													v203 = v189;
												}
												v175 = v200;
												v176 = v201;
												v177 = v202;
												v178 = v203;
												v179 = false;
											}
											var v205 = false;
											var v206 = v127;
											if v179 {
												v205 = true;
												v206 = (v99.x != 0u);
											}
											v169 = v175;
											v170 = v176;
											v171 = v177;
											v172 = v178;
											v173 = v205;
											v174 = v206;
										}
										var v207 = v169;
										var v208 = v170;
										var v209 = v171;
										var v210 = v172;
										var v211 = v173;
										if v174 {
											v207 = v122;
											v208 = v121;
											v209 = v120;
											v210 = (((v110 * v120) + (v111 * v121)) + (v112 * v122));
											v211 = false;
										}
										var v212 = v207;
										var v213 = v208;
										var v214 = v209;
										var v215 = v210;
										if v211 {
											let v216 = sqrt(((v112 * v112) + ((v110 * v110) + (v111 * v111))));
											let v217 = (v216 > 1e-12f);
											let v218 = (1f / v216);
											v212 = select(0f, (v112 * v218), v217);
											v213 = select(1f, (v111 * v218), v217);
											v214 = select(0f, (v110 * v218), v217);
											v215 = (v216 - v120);
										}
										v114 = v212;
										v115 = v213;
										v116 = v214;
										v117 = v215;
										v118 = false;
									}
									var v219 = v114;
									var v220 = v115;
									var v221 = v116;
									var v222 = v117;
									if v118 {
										let v223 = drains_[v64 + 3u];
										let v224 = bitcast<f32>(v223.x);
										let v225 = bitcast<f32>(v223.y);
										let v226 = bitcast<f32>(v223.z);
										let v227 = bitcast<f32>(v223.w);
										let v228 = drains_[v64 + 4u];
										let v229 = bitcast<f32>(v228.x);
										let v230 = bitcast<f32>(v228.y);
										let v231 = bitcast<f32>(v228.z);
										let v232 = bitcast<f32>(v228.w);
										let v233 = drains_[v64 + 5u];
										let v234 = bitcast<f32>(v233.x);
										let v235 = drains_[v64 + 7u];
										let v236 = bitcast<f32>(v235.z);
										let v237 = bitcast<f32>(v235.w);
										let v238 = drains_[v64 + 8u];
										let v239 = bitcast<f32>(v238.x);
										let v240 = drains_[v64 + 6u];
										let v241 = ((v112 * bitcast<f32>(v240.w)) + ((v111 * bitcast<f32>(v240.x)) + (v110 * bitcast<f32>(v233.y))));
										let v242 = ((v112 * bitcast<f32>(v235.x)) + ((v111 * bitcast<f32>(v240.y)) + (v110 * bitcast<f32>(v233.z))));
										let v243 = ((v112 * bitcast<f32>(v235.y)) + ((v111 * bitcast<f32>(v240.z)) + (v110 * bitcast<f32>(v233.w))));
										let v244 = drains_[v64];
										let v245 = pool_[v244.x];
										let v246 = pool_[v244.x + 1u];
										let v247 = (v236 * max(max((bitcast<f32>(v245.x) - v241), ((v241 - bitcast<f32>(v246.x)) + 0f)), 0f));
										let v248 = (v237 * max(max((bitcast<f32>(v245.y) - v242), ((v242 - bitcast<f32>(v246.y)) + 0f)), 0f));
										let v249 = (v239 * max(max((bitcast<f32>(v245.z) - v243), ((v243 - bitcast<f32>(v246.z)) + 0f)), 0f));
										var v250 = false;
										var v251 = 0f;
										var v252 = 0f;
										var v253 = 0f;
										var v254 = (v113 * v113);
										var v255 = false;
										var v256 = (((v247 * v247) + (v248 * v248)) + (v249 * v249));
										var v257 = (v246.w | (v245.w << 3u));
										var v258 = 3e+38f;
										var v259 = 0u;
										var v260 = bool();
										var v261 = f32();
										var v262 = f32();
										var v263 = f32();
										var v264 = f32();
										var v265 = bool();
										var v266 = f32();
										loop {
											let v267 = v250;
											let v268 = v251;
											let v269 = v252;
											let v270 = v253;
											let v271 = v254;
											let v272 = v255;
											let v273 = v256;
											let v274 = v257;
											let v275 = v258;
											let v276 = v259;
											let v277 = (v273 < v271);
											let v278 = (v274 & 7u);
											var v279 = v273;
											var v280 = v274;
											var v281 = v275;
											var v282 = v276;
											var v283 = v277;
											var v284 = v278;
											if (v277 & (v278 == 0u)) {
												var v285 = v276;
												var v286 = v275;
												var v287 = v274;
												var v288 = f32();
												var v289 = u32();
												var v290 = bool();
												var v291 = u32();
												var v292 = u32();
												var v293 = f32();
												loop {
													let v294 = v285;
													let v295 = v286;
													let v296 = v287;
													let v297 = v244.x + (v296 >> 3u) * 2u;
													let v298 = pool_[v297];
													let v299 = pool_[v297 + 1u];
													let v300 = (v299.w | (v298.w << 3u));
													let v301 = (v236 * max(max((bitcast<f32>(v298.x) - v241), ((v241 - bitcast<f32>(v299.x)) + 0f)), 0f));
													let v302 = (v237 * max(max((bitcast<f32>(v298.y) - v242), ((v242 - bitcast<f32>(v299.y)) + 0f)), 0f));
													let v303 = (v239 * max(max((bitcast<f32>(v298.z) - v243), ((v243 - bitcast<f32>(v299.z)) + 0f)), 0f));
													let v304 = (((v301 * v301) + (v302 * v302)) + (v303 * v303));
													let v305 = pool_[v297 + 2u];
													let v306 = pool_[v297 + 3u];
													let v307 = (v306.w | (v305.w << 3u));
													let v308 = (v236 * max(max((bitcast<f32>(v305.x) - v241), ((v241 - bitcast<f32>(v306.x)) + 0f)), 0f));
													let v309 = (v237 * max(max((bitcast<f32>(v305.y) - v242), ((v242 - bitcast<f32>(v306.y)) + 0f)), 0f));
													let v310 = (v239 * max(max((bitcast<f32>(v305.z) - v243), ((v243 - bitcast<f32>(v306.z)) + 0f)), 0f));
													let v311 = (((v308 * v308) + (v309 * v309)) + (v310 * v310));
													let v312 = (v304 <= v311);
													let v313 = select(v304, v311, v312);
													let v314 = select(v307, v300, v312);
													let v315 = select(v311, v304, v312);
													var v316 = f32();
													var v317 = true;
													if (!(v313 < v271)) {
														v316 = min(v313, v295);
														v317 = false;
													}
													var v318 = v316;
													var v319 = v294;
													if v317 {
														stack[v294 * 2u] = select(v300, v307, v312);
														stack[v294 * 2u + 1u] = bitcast<u32>(v313);
														v318 = v295;
														v319 = (v294 + 1u);
													}
													let v320 = (v315 < v271);
													let v321 = (v314 & 7u);
													if (!(v320 & (v321 == 0u))) {
														v288 = v318;
														v289 = v319;
														v290 = v320;
														v291 = v321;
														v292 = v314;
														v293 = v315;
														break;
													}
													else {
														v285 = v319;
														v286 = v318;
														v287 = v314;
														continue;
													}
												}
												v279 = v293;
												v280 = v292;
												v281 = v288;
												v282 = v289;
												v283 = v290;
												v284 = v291;
											}
											var v322 = f32();
											var v323 = true;
											if (!v283) {
												v322 = min(v279, v281);
												v323 = false;
											}
											var v324 = v267;
											var v325 = v268;
											var v326 = v269;
											var v327 = v270;
											var v328 = v271;
											var v329 = v272;
											var v330 = v322;
											if v323 {
												var v331 = v272;
												var v332 = v271;
												var v333 = v270;
												var v334 = v269;
												var v335 = v268;
												var v336 = v267;
												if (v284 != 0u) {
													let v337 = (v280 >> 3u);
													let v338 = drains_[v64];
													var v339 = 0u;
													var v340 = v271;
													var v341 = v270;
													var v342 = v269;
													var v343 = v268;
													var v344 = v267;
													var v345 = bool();
													var v346 = f32();
													var v347 = f32();
													var v348 = f32();
													var v349 = f32();
													loop {
														let v350 = v339;
														let v351 = v340;
														let v352 = v341;
														let v353 = v342;
														let v354 = v343;
														let v355 = v344;
														let v356 = v338.z + u32(i32(((v350 + v337) * 48u)) >> 4u);
														let v357 = pool_[v356];
														let v358 = (bitcast<f32>(v357.x) - v241);
														let v359 = (bitcast<f32>(v357.y) - v242);
														let v360 = (bitcast<f32>(v357.z) - v243);
														let v361 = pool_[v356 + 1u];
														let v362 = (bitcast<f32>(v361.x) - v241);
														let v363 = (bitcast<f32>(v361.y) - v242);
														let v364 = (bitcast<f32>(v361.z) - v243);
														let v365 = pool_[v356 + 2u];
														let v366 = (bitcast<f32>(v365.x) - v241);
														let v367 = (bitcast<f32>(v365.y) - v242);
														let v368 = (bitcast<f32>(v365.z) - v243);
														let v369 = (v236 * max(max(min(min(v358, v362), v366), (0f - max(max(v358, v362), v366))), 0f));
														let v370 = (v237 * max(max(min(min(v359, v363), v367), (0f - max(max(v359, v363), v367))), 0f));
														let v371 = (v239 * max(max(min(min(v360, v364), v368), (0f - max(max(v360, v364), v368))), 0f));
														var v372 = v355;
														var v373 = v354;
														var v374 = v353;
														var v375 = v352;
														var v376 = v351;
														if (!((((v369 * v369) + (v370 * v370)) + (v371 * v371)) >= v351)) {
															let v377 = (((v224 * v358) + (v227 * v359)) + (v231 * v360));
															let v378 = (((v225 * v358) + (v229 * v359)) + (v232 * v360));
															let v379 = (((v226 * v358) + (v230 * v359)) + (v234 * v360));
															let v380 = (((v224 * v362) + (v227 * v363)) + (v231 * v364));
															let v381 = (((v225 * v362) + (v229 * v363)) + (v232 * v364));
															let v382 = (((v226 * v362) + (v230 * v363)) + (v234 * v364));
															let v383 = (((v224 * v366) + (v227 * v367)) + (v231 * v368));
															let v384 = (((v225 * v366) + (v229 * v367)) + (v232 * v368));
															let v385 = (((v226 * v366) + (v230 * v367)) + (v234 * v368));
															let v386 = (v380 - v377);
															let v387 = (v381 - v378);
															let v388 = (v382 - v379);
															let v389 = (v383 - v380);
															let v390 = (v384 - v381);
															let v391 = (v385 - v382);
															let v392 = (v377 - v383);
															let v393 = (v378 - v384);
															let v394 = (v379 - v385);
															let v395 = ((v387 * v391) - (v388 * v390));
															let v396 = ((v388 * v389) - (v386 * v391));
															let v397 = ((v386 * v390) - (v387 * v389));
															let v398 = inverseSqrt((((v397 * v397) + ((v395 * v395) + (v396 * v396))) + 1e-30f));
															let v399 = (v395 * v398);
															let v400 = (v396 * v398);
															let v401 = (v397 * v398);
															let v402 = ((v379 * v401) + ((v377 * v399) + (v378 * v400)));
															let v403 = (-v402);
															var v404 = v351;
															var v405 = v352;
															var v406 = v353;
															var v407 = v354;
															var v408 = v355;
															if (!((v402 * v402) >= v351)) {
																let v409 = ((((((v377 * v387) - (v378 * v386)) * v401) + ((((v378 * v388) - (v379 * v387)) * v399) + (((v379 * v386) - (v377 * v388)) * v400))) > 0f) & (((((v380 * v390) - (v381 * v389)) * v401) + ((((v381 * v391) - (v382 * v390)) * v399) + (((v382 * v389) - (v380 * v391)) * v400))) > 0f));
																var v410 = f32();
																var v411 = f32();
																var v412 = f32();
																var v413 = false;
																var v414 = true;
																if (!((((((v383 * v393) - (v384 * v392)) * v401) + ((((v384 * v394) - (v385 * v393)) * v399) + (((v385 * v392) - (v383 * v394)) * v400))) > 0f) & v409)) {
																	let v415 = min(max(((-((v379 * v388) + ((v377 * v386) + (v378 * v387)))) / ((v388 * v388) + ((v386 * v386) + (v387 * v387)))), 0f), 1f);
																	let v416 = (v377 + (v386 * v415));
																	let v417 = (v378 + (v387 * v415));
																	let v418 = (v379 + (v388 * v415));
																	let v419 = min(max(((-((v382 * v391) + ((v380 * v389) + (v381 * v390)))) / ((v391 * v391) + ((v389 * v389) + (v390 * v390)))), 0f), 1f);
																	let v420 = (v380 + (v389 * v419));
																	let v421 = (v381 + (v390 * v419));
																	let v422 = (v382 + (v391 * v419));
																	let v423 = (((v418 * v418) + ((v416 * v416) + (v417 * v417))) < ((v422 * v422) + ((v420 * v420) + (v421 * v421))));
																	let v424 = select(v420, v416, v423);
																	let v425 = select(v421, v417, v423);
																	let v426 = select(v422, v418, v423);
																	let v427 = min(max(((-((v385 * v394) + ((v383 * v392) + (v384 * v393)))) / ((v394 * v394) + ((v392 * v392) + (v393 * v393)))), 0f), 1f);
																	let v428 = (v383 + (v392 * v427));
																	let v429 = (v384 + (v393 * v427));
																	let v430 = (v385 + (v394 * v427));
																	let v431 = (((v426 * v426) + ((v424 * v424) + (v425 * v425))) < ((v430 * v430) + ((v428 * v428) + (v429 * v429))));
																	let v432 = select(v428, v424, v431);
																	let v433 = select(v429, v425, v431);
																	let v434 = select(v430, v426, v431);
																	v410 = (-v434);
																	v411 = (-v433);
																	v412 = (-v432);
																	v413 = (((v434 * v434) + ((v432 * v432) + (v433 * v433))) < v351);
																	v414 = false;
																}
																var v435 = v410;
																var v436 = v411;
																var v437 = v412;
																var v438 = v413;
																if v414 {
																	v435 = (v401 * v403);
																	v436 = (v400 * v403);
																	v437 = (v399 * v403);
																	v438 = true;
																}
																var v439 = v351;
																var v440 = v352;
																var v441 = v353;
																var v442 = v354;
																var v443 = v355;
																if v438 {
																	let v444 = (((v437 * v437) + (v436 * v436)) + (v435 * v435));
																	let v445 = (v444 > 1e-24f);
																	v439 = v444;
																	v440 = select(v399, v437, v445);
																	v441 = select(v400, v436, v445);
																	v442 = select(v401, v435, v445);
																	v443 = true;
																}
																v404 = v439;
																v405 = v440;
																v406 = v441;
																v407 = v442;
																v408 = v443;
															}
															v372 = v408;
															v373 = v407;
															v374 = v406;
															v375 = v405;
															v376 = v404;
														}
														let v446 = (v350 + 1u);
														if (v446 == v284) {
															v345 = v372;
															v346 = v373;
															v347 = v374;
															v348 = v375;
															v349 = v376;
															break;
														}
														else {
															v339 = v446;
															v340 = v376;
															v341 = v375;
															v342 = v374;
															v343 = v373;
															v344 = v372;
															continue;
														}
													}
													v331 = true;
													v332 = v349;
													v333 = v348;
													v334 = v347;
													v335 = v346;
													v336 = v345;
												}
												v324 = v336;
												v325 = v335;
												v326 = v334;
												v327 = v333;
												v328 = v332;
												v329 = v331;
												v330 = v281;
											}
											var v447 = u32();
											var v448 = u32();
											var v449 = f32();
											var v450 = true;
											if (v282 != 0u) {
												let v451 = (v282 + 4294967295u);
												let v452 = stack[v451 * 2u];
												let v453 = stack[v451 * 2u + 1u];
												v447 = v451;
												v448 = v452;
												v449 = bitcast<f32>(v453);
												v450 = false;
											}
											if v450 {
												v260 = v324;
												v261 = v325;
												v262 = v326;
												v263 = v327;
												v264 = v328;
												v265 = v329;
												v266 = v330;
												break;
											}
											else {
												v250 = v324;
												v251 = v325;
												v252 = v326;
												v253 = v327;
												v254 = v328;
												v255 = v329;
												v256 = v449;
												v257 = v448;
												v258 = v330;
												v259 = v447;
												continue;
											}
										}
										let v454 = inverseSqrt((((v261 * v261) + ((v262 * v262) + (v263 * v263))) + 1e-30f));
										v219 = (v261 * v454);
										v220 = (v262 * v454);
										v221 = (v263 * v454);
										v222 = select(select(max(sqrt(v266), v113), v113, v265), sqrt(v264), v260);
									}
									var v455 = false;
									var v456 = 1u;
									var v457 = v107;
									var v458 = v107;
									if (!(v222 <= 0f)) {
										let v459 = (-v222);
										let v460 = ((((v82 * v221) + (v87 * v220)) + (v91 * v219)) * v459);
										let v461 = ((((v83 * v221) + (v88 * v220)) + (v92 * v219)) * v459);
										let v462 = ((((v85 * v221) + (v89 * v220)) + (v93 * v219)) * v459);
										var v463 = true;
										if (v222 < v41) {
											let v464 = (v28 + (v45 * v107));
											let v465 = (v29 + (v46 * v107));
											let v466 = (v30 + (v47 * v107));
											let v467 = sqrt(((v462 * v462) + ((v460 * v460) + (v461 * v461))));
											var v468 = false;
											if v48 {
												let v469 = max(max((v49 - v464), ((v464 - v52) + 0f)), 0f);
												let v470 = max(max((v50 - v465), ((v465 - v53) + 0f)), 0f);
												let v471 = max(max((v51 - v466), ((v466 - v54) + 0f)), 0f);
												let v472 = (v467 * v467);
												var v473 = false;
												if (!(((v471 * v471) + ((v469 * v469) + (v470 * v470))) >= v472)) {
													let v474 = collider_bvh_[v55];
													let v475 = collider_bvh_[v55 + 1u];
													let v476 = max(max((bitcast<f32>(v474.x) - v464), ((v464 - bitcast<f32>(v475.x)) + 0f)), 0f);
													let v477 = max(max((bitcast<f32>(v474.y) - v465), ((v465 - bitcast<f32>(v475.y)) + 0f)), 0f);
													let v478 = max(max((bitcast<f32>(v474.z) - v466), ((v466 - bitcast<f32>(v475.z)) + 0f)), 0f);
													var v479 = false;
													var v480 = (((v476 * v476) + (v477 * v477)) + (v478 * v478));
													var v481 = (v475.w | (v474.w << 3u));
													var v482 = 0u;
													var v483 = bool();
													loop {
														let v484 = v479;
														let v485 = v480;
														let v486 = v481;
														let v487 = v482;
														let v488 = (v485 < v472);
														let v489 = (v486 & 7u);
														var v490 = v486;
														var v491 = v487;
														var v492 = v488;
														var v493 = v489;
														if (v488 & (v489 == 0u)) {
															var v494 = v487;
															var v495 = v486;
															var v496 = u32();
															var v497 = bool();
															var v498 = u32();
															var v499 = u32();
															loop {
																let v500 = v494;
																let v501 = v495;
																let v502 = v55 + (v501 >> 3u) * 2u;
																let v503 = collider_bvh_[v502];
																let v504 = collider_bvh_[v502 + 1u];
																let v505 = (v504.w | (v503.w << 3u));
																let v506 = max(max((bitcast<f32>(v503.x) - v464), ((v464 - bitcast<f32>(v504.x)) + 0f)), 0f);
																let v507 = max(max((bitcast<f32>(v503.y) - v465), ((v465 - bitcast<f32>(v504.y)) + 0f)), 0f);
																let v508 = max(max((bitcast<f32>(v503.z) - v466), ((v466 - bitcast<f32>(v504.z)) + 0f)), 0f);
																let v509 = (((v506 * v506) + (v507 * v507)) + (v508 * v508));
																let v510 = collider_bvh_[v502 + 2u];
																let v511 = collider_bvh_[v502 + 3u];
																let v512 = (v511.w | (v510.w << 3u));
																let v513 = max(max((bitcast<f32>(v510.x) - v464), ((v464 - bitcast<f32>(v511.x)) + 0f)), 0f);
																let v514 = max(max((bitcast<f32>(v510.y) - v465), ((v465 - bitcast<f32>(v511.y)) + 0f)), 0f);
																let v515 = max(max((bitcast<f32>(v510.z) - v466), ((v466 - bitcast<f32>(v511.z)) + 0f)), 0f);
																let v516 = (((v513 * v513) + (v514 * v514)) + (v515 * v515));
																let v517 = (v509 <= v516);
																let v518 = select(v509, v516, v517);
																let v519 = select(v512, v505, v517);
																let v520 = select(v516, v509, v517);
																var v521 = v500;
																if (v518 < v472) {
																	stack[v500 * 2u + 64u] = select(v505, v512, v517);
																	stack[v500 * 2u + 65u] = bitcast<u32>(v518);
																	v521 = (v500 + 1u);
																}
																let v522 = (v520 < v472);
																let v523 = (v519 & 7u);
																if (!(v522 & (v523 == 0u))) {
																	v496 = v521;
																	v497 = v522;
																	v498 = v523;
																	v499 = v519;
																	break;
																}
																else {
																	v494 = v521;
																	v495 = v519;
																	continue;
																}
															}
															v490 = v499;
															v491 = v496;
															v492 = v497;
															v493 = v498;
														}
														var v524 = v484;
														if (v492 & (v493 != 0u)) {
															let v525 = v56 + (v490 >> 3u) * 25u;
															var v526 = 0u;
															var v527 = v484;
															var v528 = bool();
															loop {
																let v529 = v526;
																let v530 = v527;
																let v531 = v525 + v529 * 25u;
																let v532 = colliders_[v531 + 19u];
																let v533 = colliders_[v531 + 20u];
																let v534 = (v464 - bitcast<f32>(v532.w));
																let v535 = (v465 - bitcast<f32>(v533.x));
																let v536 = (v466 - bitcast<f32>(v533.y));
																let v537 = colliders_[v531 + 17u];
																let v538 = bitcast<f32>(v537.z);
																let v539 = bitcast<f32>(v537.w);
																let v540 = colliders_[v531 + 18u];
																let v541 = bitcast<f32>(v540.x);
																let v542 = (((v534 * v538) + (v535 * v539)) + (v536 * v541));
																let v543 = bitcast<f32>(v540.y);
																let v544 = bitcast<f32>(v540.z);
																let v545 = bitcast<f32>(v540.w);
																let v546 = (((v534 * v543) + (v535 * v544)) + (v536 * v545));
																let v547 = bitcast<f32>(v532.x);
																let v548 = bitcast<f32>(v532.y);
																let v549 = bitcast<f32>(v532.z);
																let v550 = (((v534 * v547) + (v535 * v548)) + (v536 * v549));
																let v551 = colliders_[v531 + 2u];
																var v552 = f32();
																var v553 = f32();
																var v554 = f32();
																var v555 = f32();
																var v556 = true;
																if (v551.x != 5u) {
																	let v557 = colliders_[v531 + 2u];
																	let v558 = bitcast<f32>(v557.y);
																	let v559 = bitcast<f32>(v557.z);
																	let v560 = bitcast<f32>(v557.w);
																	var v561 = f32();
																	var v562 = f32();
																	var v563 = f32();
																	var v564 = f32();
																	var v565 = false;
																	var v566 = true;
																	if (i32(v551.x) >= i32(2u)) {
																		var v567 = f32();
																		var v568 = f32();
																		var v569 = f32();
																		var v570 = f32();
																		var v571 = false;
																		var v572 = true;
																		if (i32(v551.x) >= i32(3u)) {
																			var v573 = f32();
																			var v574 = f32();
																			var v575 = f32();
																			var v576 = f32();
																			var v577 = true;
																			if (v551.x == 3u) {
																				let v578 = (v546 - min(max(v546, (v558 - v559)), (v559 - v558)));
																				let v579 = sqrt(((v550 * v550) + ((v542 * v542) + (v578 * v578))));
																				let v580 = (v579 > 1e-12f);
																				let v581 = (1f / v579);
																				v573 = select(0f, (v550 * v581), v580);
																				v574 = select(1f, (v578 * v581), v580);
																				v575 = select(0f, (v542 * v581), v580);
																				v576 = (v579 - v558);
																				v577 = false;
																			}
																			v567 = v573;
																			v568 = v574;
																			v569 = v575;
																			v570 = v576;
																			v571 = v577;
																			v572 = false;
																		}
																		var v582 = v567;
																		var v583 = v568;
																		var v584 = v569;
																		var v585 = v570;
																		if v572 {
																			let v586 = sqrt(((v542 * v542) + (v550 * v550)));
																			var v587 = 1f;
																			var v588 = 0f;
																			if (v586 > 1e-12f) {
																				v587 = (v542 / v586);
																				v588 = (v550 / v586);
																			}
																			let v589 = select(1f, (-1f), (v546 < 0f));
																			let v590 = (abs(v586) - v558);
																			let v591 = (abs(v546) - v559);
																			let v592 = max(v590, 0f);
																			let v593 = max(v591, 0f);
																			let v594 = sqrt(((v592 * v592) + (v593 * v593)));
																			var v595 = f32();
																			var v596 = f32();
																			var v597 = f32();
																			var v598 = true;
																			if (!(v594 > 1e-12f)) {
																				var v599 = v589;
																				var v600 = 0f;
																				var v601 = v591;
																				if ((!(v591 >= v590)) | (!(v591 >= (-1e+30f)))) {
																					let v602 = (!(v590 >= (-1e+30f)));
																					v599 = 0f;
																					v600 = select(1f, 0f, v602);
																					v601 = select(v590, (-1e+30f), v602);
																				}
																				v595 = v599;
																				v596 = v600;
																				v597 = v601;
																				v598 = false;
																			}
																			var v603 = v597;
																			var v604 = v596;
																			var v605 = v595;
																			if v598 {
																				let v606 = (1f / v594);
																				v603 = v594;
																				v604 = (v592 * v606);
																				v605 = ((v589 * v593) * v606);
																			}
																			v582 = ((v588 * v604) + 0f);
																			v583 = ((v604 * 0f) + v605);
																			v584 = ((v587 * v604) + 0f);
																			v585 = v603;
																		}
																		v561 = v582;
																		v562 = v583;
																		v563 = v584;
																		v564 = v585;
																		v565 = v571;
																		v566 = false;
																	}
																	var v607 = v561;
																	var v608 = v562;
																	var v609 = v563;
																	var v610 = v564;
																	var v611 = false;
																	var v612 = v565;
																	if v566 {
																		var v613 = f32();
																		var v614 = f32();
																		var v615 = f32();
																		var v616 = f32();
																		var v617 = true;
																		if (i32(v551.x) >= i32(1u)) {
																			let v618 = select(1f, (-1f), (v542 < 0f));
																			let v619 = select(1f, (-1f), (v546 < 0f));
																			let v620 = select(1f, (-1f), (v550 < 0f));
																			let v621 = (abs(v542) - v558);
																			let v622 = (abs(v546) - v559);
																			let v623 = (abs(v550) - v560);
																			let v624 = max(v621, 0f);
																			let v625 = max(v622, 0f);
																			let v626 = max(v623, 0f);
																			let v627 = sqrt((((v624 * v624) + (v625 * v625)) + (v626 * v626)));
																			var v628 = f32();
																			var v629 = f32();
																			var v630 = f32();
																			var v631 = f32();
																			var v632 = true;
																			if (!(v627 > 1e-12f)) {
																				var v633 = 0f;
																				var v634 = v619;
																				var v635 = 0f;
																				var v636 = v622;
																				if select((!(v622 >= v623)), true, (!(v622 >= v621))) {
																					let v637 = (!(v621 >= v623));
																					v633 = select(0f, v620, v637);
																					v634 = 0f;
																					v635 = select(v618, 0f, v637);
																					v636 = select(v621, v623, v637);
																				}
																				v628 = v633;
																				v629 = v634;
																				v630 = v635;
																				v631 = v636;
																				v632 = false;
																			}
																			var v638 = v628;
																			var v639 = v629;
																			var v640 = v630;
																			var v641 = v631;
																			if v632 {
																				let v642 = (1f / v627);
																				v638 = ((v620 * v626) * v642);
																				v639 = ((v619 * v625) * v642);
																				v640 = ((v618 * v624) * v642);
																				v641 = v627;
																			}
																			v613 = v638;
																			v614 = v639;
																			v615 = v640;
																			v616 = v641;
																			v617 = false;
																		}
																		var v643 = false;
																		var v644 = v565;
																		if v617 {
																			v643 = true;
																			v644 = (v551.x != 0u);
																		}
																		v607 = v613;
																		v608 = v614;
																		v609 = v615;
																		v610 = v616;
																		v611 = v643;
																		v612 = v644;
																	}
																	var v645 = v607;
																	var v646 = v608;
																	var v647 = v609;
																	var v648 = v610;
																	var v649 = v611;
																	if v612 {
																		v645 = v560;
																		v646 = v559;
																		v647 = v558;
																		v648 = (((v542 * v558) + (v546 * v559)) + (v550 * v560));
																		v649 = false;
																	}
																	var v650 = v645;
																	var v651 = v646;
																	var v652 = v647;
																	var v653 = v648;
																	if v649 {
																		let v654 = sqrt((((v542 * v542) + (v546 * v546)) + (v550 * v550)));
																		let v655 = (v654 > 1e-12f);
																		let v656 = (1f / v654);
																		v650 = select(0f, (v550 * v656), v655);
																		v651 = select(1f, (v546 * v656), v655);
																		v652 = select(0f, (v542 * v656), v655);
																		v653 = (v654 - v558);
																	}
																	v552 = v650;
																	v553 = v651;
																	v554 = v652;
																	v555 = v653;
																	v556 = false;
																}
																var v657 = v552;
																var v658 = v553;
																var v659 = v554;
																var v660 = v555;
																if v556 {
																	let v661 = colliders_[v531 + 3u];
																	let v662 = bitcast<f32>(v661.x);
																	let v663 = bitcast<f32>(v661.y);
																	let v664 = bitcast<f32>(v661.z);
																	let v665 = bitcast<f32>(v661.w);
																	let v666 = colliders_[v531 + 4u];
																	let v667 = bitcast<f32>(v666.x);
																	let v668 = bitcast<f32>(v666.y);
																	let v669 = bitcast<f32>(v666.z);
																	let v670 = bitcast<f32>(v666.w);
																	let v671 = colliders_[v531 + 5u];
																	let v672 = bitcast<f32>(v671.x);
																	let v673 = colliders_[v531 + 7u];
																	let v674 = bitcast<f32>(v673.z);
																	let v675 = bitcast<f32>(v673.w);
																	let v676 = colliders_[v531 + 8u];
																	let v677 = bitcast<f32>(v676.x);
																	let v678 = colliders_[v531 + 6u];
																	let v679 = ((v550 * bitcast<f32>(v678.w)) + ((v546 * bitcast<f32>(v678.x)) + (v542 * bitcast<f32>(v671.y))));
																	let v680 = ((v550 * bitcast<f32>(v673.x)) + ((v546 * bitcast<f32>(v678.y)) + (v542 * bitcast<f32>(v671.z))));
																	let v681 = ((v550 * bitcast<f32>(v673.y)) + ((v546 * bitcast<f32>(v678.z)) + (v542 * bitcast<f32>(v671.w))));
																	let v682 = colliders_[v531];
																	let v683 = pool_[v682.x];
																	let v684 = pool_[v682.x + 1u];
																	let v685 = (v674 * max(max((bitcast<f32>(v683.x) - v679), ((v679 - bitcast<f32>(v684.x)) + 0f)), 0f));
																	let v686 = (v675 * max(max((bitcast<f32>(v683.y) - v680), ((v680 - bitcast<f32>(v684.y)) + 0f)), 0f));
																	let v687 = (v677 * max(max((bitcast<f32>(v683.z) - v681), ((v681 - bitcast<f32>(v684.z)) + 0f)), 0f));
																	var v688 = false;
																	var v689 = 0f;
																	var v690 = 0f;
																	var v691 = 0f;
																	var v692 = v472;
																	var v693 = false;
																	var v694 = (((v685 * v685) + (v686 * v686)) + (v687 * v687));
																	var v695 = (v684.w | (v683.w << 3u));
																	var v696 = 3e+38f;
																	var v697 = 0u;
																	var v698 = bool();
																	var v699 = f32();
																	var v700 = f32();
																	var v701 = f32();
																	var v702 = f32();
																	var v703 = bool();
																	var v704 = f32();
																	loop {
																		let v705 = v688;
																		let v706 = v689;
																		let v707 = v690;
																		let v708 = v691;
																		let v709 = v692;
																		let v710 = v693;
																		let v711 = v694;
																		let v712 = v695;
																		let v713 = v696;
																		let v714 = v697;
																		let v715 = (v711 < v709);
																		let v716 = (v712 & 7u);
																		var v717 = v711;
																		var v718 = v712;
																		var v719 = v713;
																		var v720 = v714;
																		var v721 = v715;
																		var v722 = v716;
																		if (v715 & (v716 == 0u)) {
																			var v723 = v714;
																			var v724 = v713;
																			var v725 = v712;
																			var v726 = f32();
																			var v727 = u32();
																			var v728 = bool();
																			var v729 = u32();
																			var v730 = u32();
																			var v731 = f32();
																			loop {
																				let v732 = v723;
																				let v733 = v724;
																				let v734 = v725;
																				let v735 = v682.x + (v734 >> 3u) * 2u;
																				let v736 = pool_[v735];
																				let v737 = pool_[v735 + 1u];
																				let v738 = (v737.w | (v736.w << 3u));
																				let v739 = (v674 * max(max((bitcast<f32>(v736.x) - v679), ((v679 - bitcast<f32>(v737.x)) + 0f)), 0f));
																				let v740 = (v675 * max(max((bitcast<f32>(v736.y) - v680), ((v680 - bitcast<f32>(v737.y)) + 0f)), 0f));
																				let v741 = (v677 * max(max((bitcast<f32>(v736.z) - v681), ((v681 - bitcast<f32>(v737.z)) + 0f)), 0f));
																				let v742 = (((v739 * v739) + (v740 * v740)) + (v741 * v741));
																				let v743 = pool_[v735 + 2u];
																				let v744 = pool_[v735 + 3u];
																				let v745 = (v744.w | (v743.w << 3u));
																				let v746 = (v674 * max(max((bitcast<f32>(v743.x) - v679), ((v679 - bitcast<f32>(v744.x)) + 0f)), 0f));
																				let v747 = (v675 * max(max((bitcast<f32>(v743.y) - v680), ((v680 - bitcast<f32>(v744.y)) + 0f)), 0f));
																				let v748 = (v677 * max(max((bitcast<f32>(v743.z) - v681), ((v681 - bitcast<f32>(v744.z)) + 0f)), 0f));
																				let v749 = (((v746 * v746) + (v747 * v747)) + (v748 * v748));
																				let v750 = (v742 <= v749);
																				let v751 = select(v742, v749, v750);
																				let v752 = select(v745, v738, v750);
																				let v753 = select(v749, v742, v750);
																				var v754 = f32();
																				var v755 = true;
																				if (!(v751 < v709)) {
																					v754 = min(v751, v733);
																					v755 = false;
																				}
																				var v756 = v754;
																				var v757 = v732;
																				if v755 {
																					stack[v732 * 2u] = select(v738, v745, v750);
																					stack[v732 * 2u + 1u] = bitcast<u32>(v751);
																					v756 = v733;
																					v757 = (v732 + 1u);
																				}
																				let v758 = (v753 < v709);
																				let v759 = (v752 & 7u);
																				if (!(v758 & (v759 == 0u))) {
																					v726 = v756;
																					v727 = v757;
																					v728 = v758;
																					v729 = v759;
																					v730 = v752;
																					v731 = v753;
																					break;
																				}
																				else {
																					v723 = v757;
																					v724 = v756;
																					v725 = v752;
																					continue;
																				}
																			}
																			v717 = v731;
																			v718 = v730;
																			v719 = v726;
																			v720 = v727;
																			v721 = v728;
																			v722 = v729;
																		}
																		var v760 = f32();
																		var v761 = true;
																		if (!v721) {
																			v760 = min(v717, v719);
																			v761 = false;
																		}
																		var v762 = v705;
																		var v763 = v706;
																		var v764 = v707;
																		var v765 = v708;
																		var v766 = v709;
																		var v767 = v710;
																		var v768 = v760;
																		if v761 {
																			var v769 = v710;
																			var v770 = v709;
																			var v771 = v708;
																			var v772 = v707;
																			var v773 = v706;
																			var v774 = v705;
																			if (v722 != 0u) {
																				let v775 = (v718 >> 3u);
																				let v776 = colliders_[v531];
																				var v777 = 0u;
																				var v778 = v709;
																				var v779 = v708;
																				var v780 = v707;
																				var v781 = v706;
																				var v782 = v705;
																				var v783 = bool();
																				var v784 = f32();
																				var v785 = f32();
																				var v786 = f32();
																				var v787 = f32();
																				loop {
																					let v788 = v777;
																					let v789 = v778;
																					let v790 = v779;
																					let v791 = v780;
																					let v792 = v781;
																					let v793 = v782;
																					let v794 = v776.z + u32(i32(((v788 + v775) * 48u)) >> 4u);
																					let v795 = pool_[v794];
																					let v796 = (bitcast<f32>(v795.x) - v679);
																					let v797 = (bitcast<f32>(v795.y) - v680);
																					let v798 = (bitcast<f32>(v795.z) - v681);
																					let v799 = pool_[v794 + 1u];
																					let v800 = (bitcast<f32>(v799.x) - v679);
																					let v801 = (bitcast<f32>(v799.y) - v680);
																					let v802 = (bitcast<f32>(v799.z) - v681);
																					let v803 = pool_[v794 + 2u];
																					let v804 = (bitcast<f32>(v803.x) - v679);
																					let v805 = (bitcast<f32>(v803.y) - v680);
																					let v806 = (bitcast<f32>(v803.z) - v681);
																					let v807 = (v674 * max(max(min(min(v796, v800), v804), (0f - max(max(v796, v800), v804))), 0f));
																					let v808 = (v675 * max(max(min(min(v797, v801), v805), (0f - max(max(v797, v801), v805))), 0f));
																					let v809 = (v677 * max(max(min(min(v798, v802), v806), (0f - max(max(v798, v802), v806))), 0f));
																					var v810 = v793;
																					var v811 = v792;
																					var v812 = v791;
																					var v813 = v790;
																					var v814 = v789;
																					if (!((((v807 * v807) + (v808 * v808)) + (v809 * v809)) >= v789)) {
																						let v815 = (((v662 * v796) + (v665 * v797)) + (v669 * v798));
																						let v816 = (((v663 * v796) + (v667 * v797)) + (v670 * v798));
																						let v817 = (((v664 * v796) + (v668 * v797)) + (v672 * v798));
																						let v818 = (((v662 * v800) + (v665 * v801)) + (v669 * v802));
																						let v819 = (((v663 * v800) + (v667 * v801)) + (v670 * v802));
																						let v820 = (((v664 * v800) + (v668 * v801)) + (v672 * v802));
																						let v821 = (((v662 * v804) + (v665 * v805)) + (v669 * v806));
																						let v822 = (((v663 * v804) + (v667 * v805)) + (v670 * v806));
																						let v823 = (((v664 * v804) + (v668 * v805)) + (v672 * v806));
																						let v824 = (v818 - v815);
																						let v825 = (v819 - v816);
																						let v826 = (v820 - v817);
																						let v827 = (v821 - v818);
																						let v828 = (v822 - v819);
																						let v829 = (v823 - v820);
																						let v830 = (v815 - v821);
																						let v831 = (v816 - v822);
																						let v832 = (v817 - v823);
																						let v833 = ((v825 * v829) - (v826 * v828));
																						let v834 = ((v826 * v827) - (v824 * v829));
																						let v835 = ((v824 * v828) - (v825 * v827));
																						let v836 = inverseSqrt((((v835 * v835) + ((v833 * v833) + (v834 * v834))) + 1e-30f));
																						let v837 = (v833 * v836);
																						let v838 = (v834 * v836);
																						let v839 = (v835 * v836);
																						let v840 = ((v817 * v839) + ((v815 * v837) + (v816 * v838)));
																						let v841 = (-v840);
																						var v842 = v789;
																						var v843 = v790;
																						var v844 = v791;
																						var v845 = v792;
																						var v846 = v793;
																						if (!((v840 * v840) >= v789)) {
																							let v847 = ((((((v815 * v825) - (v816 * v824)) * v839) + ((((v816 * v826) - (v817 * v825)) * v837) + (((v817 * v824) - (v815 * v826)) * v838))) > 0f) & (((((v818 * v828) - (v819 * v827)) * v839) + ((((v819 * v829) - (v820 * v828)) * v837) + (((v820 * v827) - (v818 * v829)) * v838))) > 0f));
																							var v848 = f32();
																							var v849 = f32();
																							var v850 = f32();
																							var v851 = false;
																							var v852 = true;
																							if (!((((((v821 * v831) - (v822 * v830)) * v839) + ((((v822 * v832) - (v823 * v831)) * v837) + (((v823 * v830) - (v821 * v832)) * v838))) > 0f) & v847)) {
																								let v853 = min(max(((-((v817 * v826) + ((v815 * v824) + (v816 * v825)))) / ((v826 * v826) + ((v824 * v824) + (v825 * v825)))), 0f), 1f);
																								let v854 = (v815 + (v824 * v853));
																								let v855 = (v816 + (v825 * v853));
																								let v856 = (v817 + (v826 * v853));
																								let v857 = min(max(((-((v820 * v829) + ((v818 * v827) + (v819 * v828)))) / ((v829 * v829) + ((v827 * v827) + (v828 * v828)))), 0f), 1f);
																								let v858 = (v818 + (v827 * v857));
																								let v859 = (v819 + (v828 * v857));
																								let v860 = (v820 + (v829 * v857));
																								let v861 = (((v856 * v856) + ((v854 * v854) + (v855 * v855))) < ((v860 * v860) + ((v858 * v858) + (v859 * v859))));
																								let v862 = select(v858, v854, v861);
																								let v863 = select(v859, v855, v861);
																								let v864 = select(v860, v856, v861);
																								let v865 = min(max(((-((v823 * v832) + ((v821 * v830) + (v822 * v831)))) / ((v832 * v832) + ((v830 * v830) + (v831 * v831)))), 0f), 1f);
																								let v866 = (v821 + (v830 * v865));
																								let v867 = (v822 + (v831 * v865));
																								let v868 = (v823 + (v832 * v865));
																								let v869 = (((v864 * v864) + ((v862 * v862) + (v863 * v863))) < ((v868 * v868) + ((v866 * v866) + (v867 * v867))));
																								let v870 = select(v866, v862, v869);
																								let v871 = select(v867, v863, v869);
																								let v872 = select(v868, v864, v869);
																								v848 = (-v872);
																								v849 = (-v871);
																								v850 = (-v870);
																								v851 = (((v872 * v872) + ((v870 * v870) + (v871 * v871))) < v789);
																								v852 = false;
																							}
																							var v873 = v848;
																							var v874 = v849;
																							var v875 = v850;
																							var v876 = v851;
																							if v852 {
																								v873 = (v839 * v841);
																								v874 = (v838 * v841);
																								v875 = (v837 * v841);
																								v876 = true;
																							}
																							var v877 = v789;
																							var v878 = v790;
																							var v879 = v791;
																							var v880 = v792;
																							var v881 = v793;
																							if v876 {
																								let v882 = (((v875 * v875) + (v874 * v874)) + (v873 * v873));
																								let v883 = (v882 > 1e-24f);
																								v877 = v882;
																								v878 = select(v837, v875, v883);
																								v879 = select(v838, v874, v883);
																								v880 = select(v839, v873, v883);
																								v881 = true;
																							}
																							v842 = v877;
																							v843 = v878;
																							v844 = v879;
																							v845 = v880;
																							v846 = v881;
																						}
																						v810 = v846;
																						v811 = v845;
																						v812 = v844;
																						v813 = v843;
																						v814 = v842;
																					}
																					let v884 = (v788 + 1u);
																					if (v884 == v722) {
																						v783 = v810;
																						v784 = v811;
																						v785 = v812;
																						v786 = v813;
																						v787 = v814;
																						break;
																					}
																					else {
																						v777 = v884;
																						v778 = v814;
																						v779 = v813;
																						v780 = v812;
																						v781 = v811;
																						v782 = v810;
																						continue;
																					}
																				}
																				v769 = true;
																				v770 = v787;
																				v771 = v786;
																				v772 = v785;
																				v773 = v784;
																				v774 = v783;
																			}
																			v762 = v774;
																			v763 = v773;
																			v764 = v772;
																			v765 = v771;
																			v766 = v770;
																			v767 = v769;
																			v768 = v719;
																		}
																		var v885 = u32();
																		var v886 = u32();
																		var v887 = f32();
																		var v888 = true;
																		if (v720 != 0u) {
																			let v889 = (v720 + 4294967295u);
																			let v890 = stack[v889 * 2u];
																			let v891 = stack[v889 * 2u + 1u];
																			v885 = v889;
																			v886 = v890;
																			v887 = bitcast<f32>(v891);
																			v888 = false;
																		}
																		if v888 {
																			v698 = v762;
																			v699 = v763;
																			v700 = v764;
																			v701 = v765;
																			v702 = v766;
																			v703 = v767;
																			v704 = v768;
																			break;
																		}
																		else {
																			v688 = v762;
																			v689 = v763;
																			v690 = v764;
																			v691 = v765;
																			v692 = v766;
																			v693 = v767;
																			v694 = v887;
																			v695 = v886;
																			v696 = v768;
																			v697 = v885;
																			continue;
																		}
																	}
																	let v892 = inverseSqrt((((v699 * v699) + ((v700 * v700) + (v701 * v701))) + 1e-30f));
																	v657 = (v699 * v892);
																	v658 = (v700 * v892);
																	v659 = (v701 * v892);
																	v660 = select(select(max(sqrt(v704), v467), v467, v703), sqrt(v702), v698);
																}
																var v893 = v530;
																if (v660 < v467) {
																	let v894 = ((v462 * (((v541 * v659) + (v545 * v658)) + (v549 * v657))) + ((v460 * (((v538 * v659) + (v543 * v658)) + (v547 * v657))) + (v461 * (((v539 * v659) + (v544 * v658)) + (v548 * v657)))));
																	v893 = (v530 | ((v660 + v894) < v57));
																}
																let v895 = (v529 + 1u);
																if (v895 == v493) {
																	v528 = v893;
																	break;
																}
																else {
																	v526 = v895;
																	v527 = v893;
																	continue;
																}
															}
															v524 = v528;
														}
														var v896 = u32();
														var v897 = u32();
														var v898 = f32();
														var v899 = true;
														if (v491 != 0u) {
															let v900 = (v491 + 4294967295u);
															let v901 = stack[v900 * 2u + 64u];
															let v902 = stack[v900 * 2u + 65u];
															v896 = v900;
															v897 = v901;
															v898 = bitcast<f32>(v902);
															v899 = false;
														}
														if v899 {
															v483 = v524;
															break;
														}
														else {
															v479 = v524;
															v480 = v898;
															v481 = v897;
															v482 = v896;
															continue;
														}
													}
													v473 = v483;
												}
												v468 = v473;
											}
											v463 = v468;
										}
										var v903 = v107;
										var v904 = v107;
										var v905 = 1u;
										var v906 = false;
										if v463 {
											var v907 = v107;
											var v908 = 2u;
											var v909 = false;
											if (!select((v107 == 1f), true, ((v222 - v41) > v109))) {
												v907 = min((v107 + (max((v222 - v58), v58) / v98)), 1f);
												v908 = 0u;
												v909 = true;
											}
											v903 = v106;
											v904 = v907;
											v905 = v908;
											v906 = v909;
										}
										v455 = v906;
										v456 = v905;
										v457 = v904;
										v458 = v903;
									}
									var v910 = u32();
									var v911 = v456;
									var v912 = true;
									if v455 {
										let v913 = (v108 + 1u);
										v910 = v913;
										v911 = 2u;
										v912 = (v913 == 48u);
									}
									if v912 {
										v104 = v911;
										v105 = v458;
										break;
									}
									else {
										v101 = v458;
										v102 = v457;
										v103 = v910;
										continue;
									}
								}
								var v914 = v105;
								if (v104 == 2u) {
									var v915 = bool();
									var v916 = true;
									if v100 {
										let v917 = drains_[v64 + 2u];
										let v918 = bitcast<f32>(v917.y);
										let v919 = bitcast<f32>(v917.z);
										let v920 = bitcast<f32>(v917.w);
										var v921 = f32();
										var v922 = false;
										var v923 = true;
										if (i32(v99.x) >= i32(2u)) {
											var v924 = f32();
											var v925 = false;
											var v926 = true;
											if (i32(v99.x) >= i32(3u)) {
												var v927 = f32();
												var v928 = true;
												if (v99.x == 3u) {
													let v929 = (v90 - min(max(v90, (v918 - v919)), (v919 - v918)));
													v927 = (sqrt(((v94 * v94) + ((v86 * v86) + (v929 * v929)))) - v918);
													v928 = false;
												}
												v924 = v927;
												v925 = v928;
												v926 = false;
											}
											var v930 = v924;
											if v926 {
												let v931 = (abs(sqrt(((v86 * v86) + (v94 * v94)))) - v918);
												let v932 = (abs(v90) - v919);
												let v933 = max(v931, 0f);
												let v934 = max(v932, 0f);
												let v935 = sqrt(((v933 * v933) + (v934 * v934)));
												var v936 = v935;
												if (!(v935 > 1e-12f)) {
													v936 = select(v932, select((-1e+30f), v931, (v931 >= (-1e+30f))), ((!(v932 >= v931)) | (!(v932 >= (-1e+30f)))));
												}
												v930 = v936;
											}
											v921 = v930;
											v922 = v925;
											v923 = false;
										}
										var v937 = v921;
										var v938 = false;
										var v939 = v922;
										if v923 {
											var v940 = f32();
											var v941 = true;
											if (i32(v99.x) >= i32(1u)) {
												let v942 = (abs(v86) - v918);
												let v943 = (abs(v90) - v919);
												let v944 = (abs(v94) - v920);
												let v945 = max(v942, 0f);
												let v946 = max(v943, 0f);
												let v947 = max(v944, 0f);
												let v948 = sqrt((((v945 * v945) + (v946 * v946)) + (v947 * v947)));
												var v949 = v948;
												if (!(v948 > 1e-12f)) {
													v949 = select(v943, select(v944, v942, (v942 >= v944)), select((!(v943 >= v944)), true, (!(v943 >= v942))));
												}
												v940 = v949;
												v941 = false;
											}
											var v950 = false;
											var v951 = v922;
											if v941 {
												v950 = true;
												v951 = (v99.x != 0u);
											}
											v937 = v940;
											v938 = v950;
											v939 = v951;
										}
										var v952 = v937;
										var v953 = v938;
										if v939 {
											v952 = (((v86 * v918) + (v90 * v919)) + (v94 * v920));
											v953 = false;
										}
										var v954 = v952;
										if v953 {
											v954 = (sqrt((((v86 * v86) + (v90 * v90)) + (v94 * v94))) - v918);
										}
										v915 = (v954 <= 0f);
										v916 = false;
									}
									var v955 = v915;
									if v916 {
										let v956 = drains_[v64 + 5u];
										let v957 = drains_[v64 + 6u];
										let v958 = drains_[v64 + 7u];
										let v959 = (((v86 * bitcast<f32>(v956.y)) + (v90 * bitcast<f32>(v957.x))) + (v94 * bitcast<f32>(v957.w)));
										let v960 = (((v86 * bitcast<f32>(v956.z)) + (v90 * bitcast<f32>(v957.y))) + (v94 * bitcast<f32>(v958.x)));
										let v961 = (((v86 * bitcast<f32>(v956.w)) + (v90 * bitcast<f32>(v957.z))) + (v94 * bitcast<f32>(v958.y)));
										let v962 = drains_[v64];
										let v963 = pool_[v962.x + 1u];
										let v964 = bitcast<f32>(v963.x);
										let v965 = bitcast<f32>(v963.y);
										let v966 = bitcast<f32>(v963.z);
										let v967 = drains_[v64 + 8u];
										var v968 = false;
										if (v967.y != 0u) {
											let v969 = pool_[v962.x];
											let v970 = (bitcast<f32>(v969.z) - v961);
											let v971 = max(max(v970, (v961 - v966)), 0f);
											let v972 = (bitcast<f32>(v969.y) - v960);
											let v973 = max(max(v972, (v960 - v965)), 0f);
											let v974 = (bitcast<f32>(v969.x) - v959);
											let v975 = max(max(v974, (v959 - v964)), 0f);
											var v976 = false;
											if (!(((v971 * v971) + ((v973 * v973) + (v975 * v975))) > 0f)) {
												let v977 = drains_[v64 + 1u];
												var v978 = bool();
												var v979 = true;
												if (v977.z != 0u) {
													stack[0u] = 0u;
													var v980 = 1u;
													var v981 = 0f;
													var v982 = f32();
													loop {
														let v983 = v980;
														let v984 = v981;
														let v985 = (v983 + 4294967295u);
														let v986 = stack[v985];
														let v987 = v977.z + v986 * 2u;
														let v988 = pool_[v987];
														let v989 = (bitcast<f32>(v988.x) - v959);
														let v990 = (bitcast<f32>(v988.y) - v960);
														let v991 = (bitcast<f32>(v988.z) - v961);
														let v992 = (((v989 * v989) + (v990 * v990)) + (v991 * v991));
														var v993 = u32();
														var v994 = f32();
														var v995 = true;
														if (!(v992 > bitcast<f32>(v988.w))) {
															let v996 = v962.x + v986 * 2u;
															let v997 = pool_[v996];
															let v998 = pool_[v996 + 1u];
															var v999 = v985;
															if (v998.w == 0u) {
																stack[v985] = v997.w;
																stack[v983] = (v997.w + 1u);
																v999 = (v983 + 1u);
															}
															let v1000 = (v997.w * 3u);
															let v1001 = ((v998.w + v997.w) * 3u);
															var v1002 = v984;
															if (v1000 < v1001) {
																let v1003 = drains_[v64];
																var v1004 = v984;
																var v1005 = v1000;
																var v1006 = f32();
																loop {
																	let v1007 = v1004;
																	let v1008 = v1005;
																	let v1009 = v1003.z + v1008;
																	let v1010 = pool_[v1009];
																	let v1011 = (bitcast<f32>(v1010.x) - v959);
																	let v1012 = (bitcast<f32>(v1010.y) - v960);
																	let v1013 = (bitcast<f32>(v1010.z) - v961);
																	let v1014 = inverseSqrt(((((v1011 * v1011) + (v1012 * v1012)) + (v1013 * v1013)) + 1e-30f));
																	let v1015 = (v1011 * v1014);
																	let v1016 = (v1012 * v1014);
																	let v1017 = (v1013 * v1014);
																	let v1018 = pool_[v1009 + 1u];
																	let v1019 = (bitcast<f32>(v1018.x) - v959);
																	let v1020 = (bitcast<f32>(v1018.y) - v960);
																	let v1021 = (bitcast<f32>(v1018.z) - v961);
																	let v1022 = inverseSqrt(((((v1019 * v1019) + (v1020 * v1020)) + (v1021 * v1021)) + 1e-30f));
																	let v1023 = (v1019 * v1022);
																	let v1024 = (v1020 * v1022);
																	let v1025 = (v1021 * v1022);
																	let v1026 = pool_[v1009 + 2u];
																	let v1027 = (bitcast<f32>(v1026.x) - v959);
																	let v1028 = (bitcast<f32>(v1026.y) - v960);
																	let v1029 = (bitcast<f32>(v1026.z) - v961);
																	let v1030 = inverseSqrt(((((v1027 * v1027) + (v1028 * v1028)) + (v1029 * v1029)) + 1e-30f));
																	let v1031 = (v1027 * v1030);
																	let v1032 = (v1028 * v1030);
																	let v1033 = (v1029 * v1030);
																	let v1034 = ((v1017 * ((v1023 * v1032) - (v1024 * v1031))) + ((v1015 * ((v1024 * v1033) - (v1025 * v1032))) + (v1016 * ((v1025 * v1031) - (v1023 * v1033)))));
																	let v1035 = (((v1017 * v1033) + ((v1015 * v1031) + (v1016 * v1032))) + ((((v1017 * v1025) + ((v1015 * v1023) + (v1016 * v1024))) + 1f) + ((v1025 * v1033) + ((v1023 * v1031) + (v1024 * v1032)))));
																	var v1036 = 0f;
																	if (!((v1034 == 0f) & (v1035 >= 0f))) {
																		v1036 = (atan2(v1034, v1035) * 2f);
																	}
																	let v1037 = (v1007 + v1036);
																	let v1038 = (v1008 + 3u);
																	if (v1038 >= v1001) {
																		v1006 = v1037;
																		break;
																	}
																	else {
																		v1004 = v1037;
																		v1005 = v1038;
																		continue;
																	}
																}
																v1002 = v1006;
															}
															v993 = v999;
															v994 = v1002;
															v995 = false;
														}
														var v1039 = v994;
														var v1040 = v993;
														if v995 {
															let v1041 = pool_[v987 + 1u];
															let v1042 = inverseSqrt((v992 + 1e-30f));
															v1039 = (v984 + (((bitcast<f32>(v1041.z) * (v991 * v1042)) + ((bitcast<f32>(v1041.x) * (v989 * v1042)) + (bitcast<f32>(v1041.y) * (v990 * v1042)))) / v992));
															v1040 = v985;
														}
														if (v1040 == 0u) {
															v982 = v1039;
															break;
														}
														else {
															v980 = v1040;
															v981 = v1039;
															continue;
														}
													}
													v978 = (((v982 * 0.07957747f) * f32(i32(v967.y))) > 0.5f);
													v979 = false;
												}
												var v1043 = v978;
												if v979 {
													let v1044 = inverseSqrt(1.0927265f);
													let v1045 = (v1044 * 0.1373f);
													let v1046 = (v1044 * 0.2718f);
													let v1047 = (abs(v1046) < 0.7f);
													let v1048 = select(1f, 0f, v1047);
													let v1049 = select(0f, 1f, v1047);
													let v1050 = ((v1044 * v1049) - (v1046 * 0f));
													let v1051 = ((v1046 * v1048) - (v1045 * v1049));
													let v1052 = ((v1045 * 0f) - (v1044 * v1048));
													let v1053 = inverseSqrt((((v1052 * v1052) + ((v1050 * v1050) + (v1051 * v1051))) + 1e-30f));
													let v1054 = (v1053 * v1050);
													let v1055 = (v1053 * v1051);
													let v1056 = (v1053 * v1052);
													let v1057 = ((v1046 * v1055) - (v1044 * v1056));
													let v1058 = ((v1045 * v1056) - (v1046 * v1054));
													let v1059 = ((v1044 * v1054) - (v1045 * v1055));
													let v1060 = pool_[v962.x];
													let v1061 = pool_[v962.x + 1u];
													let v1062 = (v974 * 7.2833214f);
													let v1063 = (v970 * 3.6791756f);
													let v1064 = (v965 - v960);
													let v1065 = ((v964 - v959) * 7.2833214f);
													let v1066 = ((v966 - v961) * 3.6791756f);
													var v1067 = 0u;
													var v1068 = (max(max(min(v1062, v1065), min(v972, v1064)), max(min(v1063, v1066), 0f)) - (min(min(max(v1062, v1065), max(v972, v1064)), max(v1063, v1066)) * 1.0001f));
													var v1069 = ((v1060.w << 3u) | v1061.w);
													var v1070 = 0u;
													var v1071 = u32();
													loop {
														let v1072 = v1067;
														let v1073 = v1068;
														let v1074 = v1069;
														let v1075 = v1070;
														let v1076 = (v1073 < 1e-30f);
														let v1077 = (v1074 & 7u);
														var v1078 = v1074;
														var v1079 = v1075;
														var v1080 = v1076;
														var v1081 = v1077;
														if (v1076 & (v1077 == 0u)) {
															var v1082 = v1075;
															var v1083 = v1074;
															var v1084 = u32();
															var v1085 = bool();
															var v1086 = u32();
															var v1087 = u32();
															loop {
																let v1088 = v1082;
																let v1089 = v1083;
																let v1090 = v962.x + (v1089 >> 3u) * 2u;
																let v1091 = pool_[v1090];
																let v1092 = pool_[v1090 + 1u];
																let v1093 = (v1092.w | (v1091.w << 3u));
																let v1094 = (bitcast<f32>(v1091.y) - v960);
																let v1095 = ((bitcast<f32>(v1091.x) - v959) * 7.2833214f);
																let v1096 = ((bitcast<f32>(v1091.z) - v961) * 3.6791756f);
																let v1097 = (bitcast<f32>(v1092.y) - v960);
																let v1098 = ((bitcast<f32>(v1092.x) - v959) * 7.2833214f);
																let v1099 = ((bitcast<f32>(v1092.z) - v961) * 3.6791756f);
																let v1100 = (max(max(min(v1095, v1098), min(v1094, v1097)), max(min(v1096, v1099), 0f)) - (min(min(max(v1095, v1098), max(v1094, v1097)), max(v1096, v1099)) * 1.0001f));
																let v1101 = pool_[v1090 + 2u];
																let v1102 = pool_[v1090 + 3u];
																let v1103 = (v1102.w | (v1101.w << 3u));
																let v1104 = (bitcast<f32>(v1101.y) - v960);
																let v1105 = ((bitcast<f32>(v1101.x) - v959) * 7.2833214f);
																let v1106 = ((bitcast<f32>(v1101.z) - v961) * 3.6791756f);
																let v1107 = (bitcast<f32>(v1102.y) - v960);
																let v1108 = ((bitcast<f32>(v1102.x) - v959) * 7.2833214f);
																let v1109 = ((bitcast<f32>(v1102.z) - v961) * 3.6791756f);
																let v1110 = (max(max(min(v1105, v1108), min(v1104, v1107)), max(min(v1106, v1109), 0f)) - (min(min(max(v1105, v1108), max(v1104, v1107)), max(v1106, v1109)) * 1.0001f));
																let v1111 = (v1100 <= v1110);
																let v1112 = select(v1100, v1110, v1111);
																let v1113 = select(v1103, v1093, v1111);
																let v1114 = select(v1110, v1100, v1111);
																var v1115 = v1088;
																if (v1112 < 1e-30f) {
																	stack[v1088 * 2u] = select(v1093, v1103, v1111);
																	stack[v1088 * 2u + 1u] = bitcast<u32>(v1112);
																	v1115 = (v1088 + 1u);
																}
																let v1116 = (v1114 < 1e-30f);
																let v1117 = (v1113 & 7u);
																if (!(v1116 & (v1117 == 0u))) {
																	v1084 = v1115;
																	v1085 = v1116;
																	v1086 = v1117;
																	v1087 = v1113;
																	break;
																}
																else {
																	v1082 = v1115;
																	v1083 = v1113;
																	continue;
																}
															}
															v1078 = v1087;
															v1079 = v1084;
															v1080 = v1085;
															v1081 = v1086;
														}
														var v1118 = v1072;
														if (v1080 & (v1081 != 0u)) {
															let v1119 = (v1078 >> 3u);
															let v1120 = drains_[v64];
															var v1121 = 0u;
															var v1122 = v1072;
															var v1123 = u32();
															loop {
																let v1124 = v1121;
																let v1125 = v1122;
																let v1126 = v1120.z + u32(i32(((v1124 + v1119) * 48u)) >> 4u);
																let v1127 = pool_[v1126];
																let v1128 = (bitcast<f32>(v1127.x) - v959);
																let v1129 = (bitcast<f32>(v1127.y) - v960);
																let v1130 = (bitcast<f32>(v1127.z) - v961);
																let v1131 = (((v1054 * v1128) + (v1055 * v1129)) + (v1056 * v1130));
																let v1132 = (((v1045 * v1128) + (v1044 * v1129)) + (v1046 * v1130));
																let v1133 = (((v1057 * v1128) + (v1058 * v1129)) + (v1059 * v1130));
																let v1134 = pool_[v1126 + 1u];
																let v1135 = (bitcast<f32>(v1134.x) - v959);
																let v1136 = (bitcast<f32>(v1134.y) - v960);
																let v1137 = (bitcast<f32>(v1134.z) - v961);
																let v1138 = (((v1054 * v1135) + (v1055 * v1136)) + (v1056 * v1137));
																let v1139 = (((v1045 * v1135) + (v1044 * v1136)) + (v1046 * v1137));
																let v1140 = (((v1057 * v1135) + (v1058 * v1136)) + (v1059 * v1137));
																let v1141 = pool_[v1126 + 2u];
																let v1142 = (bitcast<f32>(v1141.x) - v959);
																let v1143 = (bitcast<f32>(v1141.y) - v960);
																let v1144 = (bitcast<f32>(v1141.z) - v961);
																let v1145 = (((v1054 * v1142) + (v1055 * v1143)) + (v1056 * v1144));
																let v1146 = (((v1045 * v1142) + (v1044 * v1143)) + (v1046 * v1144));
																let v1147 = (((v1057 * v1142) + (v1058 * v1143)) + (v1059 * v1144));
																var v1148 = true;
																if (!(v1131 > v1138)) {
																	v1148 = ((v1131 == v1138) & (v1133 > v1140));
																}
																let v1149 = (v1148 != ((select(v1133, v1140, v1148) * select(v1138, v1131, v1148)) > (select(v1131, v1138, v1148) * select(v1140, v1133, v1148))));
																var v1150 = true;
																if (!(v1138 > v1145)) {
																	v1150 = ((v1138 == v1145) & (v1140 > v1147));
																}
																var v1151 = v1125;
																if (!(v1149 != (v1150 != ((select(v1140, v1147, v1150) * select(v1145, v1138, v1150)) > (select(v1138, v1145, v1150) * select(v1147, v1140, v1150)))))) {
																	var v1152 = true;
																	if (!(v1145 > v1131)) {
																		v1152 = ((v1145 == v1131) & (v1147 > v1133));
																	}
																	var v1153 = v1125;
																	if (!(v1149 != (v1152 != ((select(v1147, v1133, v1152) * select(v1131, v1145, v1152)) > (select(v1145, v1131, v1152) * select(v1133, v1147, v1152)))))) {
																		let v1154 = (v1138 - v1131);
																		let v1155 = (v1139 - v1132);
																		let v1156 = (v1140 - v1133);
																		let v1157 = (v1145 - v1131);
																		let v1158 = (v1146 - v1132);
																		let v1159 = (v1147 - v1133);
																		let v1160 = ((!(((v1133 * ((v1154 * v1158) - (v1155 * v1157))) + ((v1131 * ((v1155 * v1159) - (v1156 * v1158))) + (v1132 * ((v1156 * v1157) - (v1154 * v1159))))) > 0f)) != v1149);
																		v1153 = (select(0u, select(4294967295u, 1u, v1149), v1160) + v1125);
																	}
																	v1151 = v1153;
																}
																let v1161 = (v1124 + 1u);
																if (v1161 == v1081) {
																	v1123 = v1151;
																	break;
																}
																else {
																	v1121 = v1161;
																	v1122 = v1151;
																	continue;
																}
															}
															v1118 = v1123;
														}
														var v1162 = u32();
														var v1163 = u32();
														var v1164 = f32();
														var v1165 = true;
														if (v1079 != 0u) {
															let v1166 = (v1079 + 4294967295u);
															let v1167 = stack[v1166 * 2u];
															let v1168 = stack[v1166 * 2u + 1u];
															v1162 = v1166;
															v1163 = v1167;
															v1164 = bitcast<f32>(v1168);
															v1165 = false;
														}
														if v1165 {
															v1071 = v1118;
															break;
														}
														else {
															v1067 = v1118;
															v1068 = v1164;
															v1069 = v1163;
															v1070 = v1162;
															continue;
														}
													}
													v1043 = (i32((v1071 * v967.y)) > i32(0u));
												}
												v976 = v1043;
											}
											v968 = v976;
										}
										v955 = v968;
									}
									v914 = select(3e+38f, 1f, v955);
								}
								v66 = select(v62, v914, (v914 < v62));
							}
							let v1169 = (v63 + 1u);
							if (v1169 == v18) {
								v61 = v66;
								break;
							}
							else {
								v59 = v66;
								v60 = v1169;
								continue;
							}
						}
						v21 = u32((v61 > 1f));
					}
					v19 = v21;
				}
				v17 = v19;
			}
			let v1170 = signature_[17u].x;
			let v1171 = v1170 * 4u + v6;
			tally_[v1171] = v17;
		}
	}
}
