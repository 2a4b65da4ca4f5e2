@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(19) var<uniform> materials_: array<vec4u, 80>;
@group(0) @binding(23) var<storage, read> collider_bvh_: array<vec4u>;
@group(0) @binding(25) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(29) var<storage, read> state_: array<vec4u>;
@group(0) @binding(30) var<storage, read> point_: array<vec4u>;
@group(0) @binding(31) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(32) var<storage, read> previous_point_: array<vec4u>;
@group(0) @binding(33) var<storage, read> drains_: array<vec4u>;
@group(0) @binding(35) var<storage, read> sensors_: array<vec4u>;
@group(0) @binding(37) var<storage, read_write> counts_: array<atomic<u32>>;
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
		let v7 = signature_[17u].x;
		let v8 = signature_[18u].x;
		if (signature_[19u].x > ((v8 + v7) << 4u)) {
			let v9 = (signature_[19u].z == 0u);
			let v10 = (!v9);
			let v11 = signature_[14u].z;
			if ((v6 == 0u) & v9) {
				let v12 = state_[v11];
				let v13 = signature_[18u].z;
				atomicStore(&counts_[v13 * 4u], u32(v12.y));
			}
			let v14 = state_[v11];
			if (v6 < v14.x) {
				let v15 = signature_[15u].x;
				let v16 = v15 + v6;
				let v17 = point_[v16];
				let v18 = bitcast<f32>(v17.x);
				let v19 = bitcast<f32>(v17.y);
				let v20 = bitcast<f32>(v17.z);
				var v21 = v9;
				if v10 {
					let v22 = point_[v16];
					let v23 = signature_[18u].z;
					let v24 = u32(atomicLoad(&counts_[v23 * 4u]));
					let v25 = state_[v11];
					v21 = ((v22.w - v24) < (v25.y - v24));
				}
				if v21 {
					let v26 = signature_[16u].x;
					let v27 = v26 + v6;
					let v28 = previous_point_[v27];
					let v29 = bitcast<f32>(v28.x);
					let v30 = bitcast<f32>(v28.y);
					let v31 = bitcast<f32>(v28.z);
					let v32 = signature_[15u].z;
					let v33 = v32 + v6;
					let v34 = motion_[v33];
					var v35 = 1f;
					if v9 {
						let v36 = signature_[16u].z;
						let v37 = signature_[9u].z;
						let v38 = ((v34.w >> 24u) & 15u);
						let v39 = v37 + v38 * 5u;
						let v40 = bitcast<f32>(signature_[0u].z);
						let v41 = ((bitcast<f32>(materials_[v39 + 3u].w) + 1.1f) * v40);
						var v42 = 0u;
						var v43 = 3e+38f;
						if (v7 != 0u) {
							let v44 = (1u << v38);
							let v45 = (v41 * 1e-06f);
							let v46 = (v41 * 2f);
							let v47 = (v18 - v29);
							let v48 = (v19 - v30);
							let v49 = (v20 - v31);
							let v50 = (signature_[13u].x != 0u);
							let v51 = bitcast<f32>(signature_[10u].x);
							let v52 = bitcast<f32>(signature_[10u].y);
							let v53 = bitcast<f32>(signature_[10u].z);
							let v54 = bitcast<f32>(signature_[10u].w);
							let v55 = bitcast<f32>(signature_[11u].x);
							let v56 = bitcast<f32>(signature_[11u].y);
							let v57 = signature_[11u].z;
							let v58 = signature_[12u].z;
							let v59 = (v40 * (-0.02f));
							let v60 = (v41 * 0.5f);
							var v61 = 0u;
							var v62 = 3e+38f;
							var v63 = 0u;
							var v64 = u32();
							var v65 = f32();
							loop {
								let v66 = v61;
								let v67 = v62;
								let v68 = v63;
								let v69 = v36 + v68 * 15u;
								let v70 = drains_[v69 + 14u];
								var v71 = v66;
								var v72 = v67;
								if ((v70.z & v44) != 0u) {
									let v73 = drains_[v69 + 13u];
									let v74 = drains_[v69 + 14u];
									let v75 = (v29 - bitcast<f32>(v73.w));
									let v76 = (v30 - bitcast<f32>(v74.x));
									let v77 = (v31 - bitcast<f32>(v74.y));
									let v78 = drains_[v69 + 11u];
									let v79 = drains_[v69 + 12u];
									let v80 = (((v75 * bitcast<f32>(v78.z)) + (v76 * bitcast<f32>(v78.w))) + (v77 * bitcast<f32>(v79.x)));
									let v81 = (((v75 * bitcast<f32>(v79.y)) + (v76 * bitcast<f32>(v79.z))) + (v77 * bitcast<f32>(v79.w)));
									let v82 = (((v75 * bitcast<f32>(v73.x)) + (v76 * bitcast<f32>(v73.y))) + (v77 * bitcast<f32>(v73.z)));
									let v83 = drains_[v69 + 10u];
									let v84 = (v18 - bitcast<f32>(v83.w));
									let v85 = (v19 - bitcast<f32>(v78.x));
									let v86 = (v20 - bitcast<f32>(v78.y));
									let v87 = drains_[v69 + 8u];
									let v88 = bitcast<f32>(v87.z);
									let v89 = bitcast<f32>(v87.w);
									let v90 = drains_[v69 + 9u];
									let v91 = bitcast<f32>(v90.x);
									let v92 = (((v84 * v88) + (v85 * v89)) + (v86 * v91));
									let v93 = bitcast<f32>(v90.y);
									let v94 = bitcast<f32>(v90.z);
									let v95 = bitcast<f32>(v90.w);
									let v96 = (((v84 * v93) + (v85 * v94)) + (v86 * v95));
									let v97 = bitcast<f32>(v83.x);
									let v98 = bitcast<f32>(v83.y);
									let v99 = bitcast<f32>(v83.z);
									let v100 = (((v84 * v97) + (v85 * v98)) + (v86 * v99));
									let v101 = (v92 - v80);
									let v102 = (v96 - v81);
									let v103 = (v100 - v82);
									let v104 = (v45 + sqrt((((v101 * v101) + (v102 * v102)) + (v103 * v103))));
									let v105 = drains_[v69 + 2u];
									let v106 = (v105.x != 5u);
									var v107 = f32();
									var v108 = 0f;
									var v109 = 0u;
									var v110 = u32();
									var v111 = f32();
									loop {
										let v112 = v107;
										let v113 = v108;
										let v114 = v109;
										let v115 = (v104 * (1f - v113));
										let v116 = (v80 + (v101 * v113));
										let v117 = (v81 + (v102 * v113));
										let v118 = (v82 + (v103 * v113));
										let v119 = (v46 + v115);
										var v120 = f32();
										var v121 = f32();
										var v122 = f32();
										var v123 = f32();
										var v124 = true;
										if v106 {
											let v125 = drains_[v69 + 2u];
											let v126 = bitcast<f32>(v125.y);
											let v127 = bitcast<f32>(v125.z);
											let v128 = bitcast<f32>(v125.w);
											var v129 = f32();
											var v130 = f32();
											var v131 = f32();
											var v132 = f32();
											var v133 = false;
											var v134 = true;
											if (i32(v105.x) >= i32(2u)) {
												var v135 = f32();
												var v136 = f32();
												var v137 = f32();
												var v138 = f32();
												var v139 = false;
												var v140 = true;
												if (i32(v105.x) >= i32(3u)) {
													var v141 = f32();
													var v142 = f32();
													var v143 = f32();
													var v144 = f32();
													var v145 = true;
													if (v105.x == 3u) {
														let v146 = (v117 - min(max(v117, (v126 - v127)), (v127 - v126)));
														let v147 = sqrt(((v118 * v118) + ((v116 * v116) + (v146 * v146))));
														let v148 = (v147 > 1e-12f);
														let v149 = (1f / v147);
														v141 = select(0f, (v118 * v149), v148);
														v142 = select(1f, (v146 * v149), v148);
														v143 = select(0f, (v116 * v149), v148);
														v144 = (v147 - v126);
														v145 = false;
													}
													v135 = v141;
													v136 = v142;
													v137 = v143;
													v138 = v144;
													v139 = v145;
													v140 = false;
												}
												var v150 = v135;
												var v151 = v136;
												var v152 = v137;
												var v153 = v138;
												if v140 {
													let v154 = sqrt(((v116 * v116) + (v118 * v118)));
													var v155 = 1f;
													var v156 = 0f;
													if (v154 > 1e-12f) {
														v155 = (v116 / v154);
														v156 = (v118 / v154);
													}
													let v157 = select(1f, (-1f), (v117 < 0f));
													let v158 = (abs(v154) - v126);
													let v159 = (abs(v117) - v127);
													let v160 = max(v158, 0f);
													let v161 = max(v159, 0f);
													let v162 = sqrt(((v160 * v160) + (v161 * v161)));
													var v163 = f32();
													var v164 = f32();
													var v165 = f32();
													var v166 = true;
													if (!(v162 > 1e-12f)) {
														var v167 = v157;
														var v168 = 0f;
														var v169 = v159;
														if ((!(v159 >= v158)) | (!(v159 >= (-1e+30f)))) {
															let v170 = (!(v158 >= (-1e+30f)));
															v167 = 0f;
															v168 = select(1f, 0f, v170);
															v169 = select(v158, (-1e+30f), v170);
														}
														v163 = v167;
														v164 = v168;
														v165 = v169;
														v166 = false;
													}
													var v171 = v165;
													var v172 = v164;
													var v173 = v163;
													if v166 {
														let v174 = (1f / v162);
														v171 = v162;
														v172 = (v160 * v174);
														v173 = ((v157 * v161) * v174);
													}
													v150 = ((v156 * v172) + 0f);
													v151 = ((v172 * 0f) + v173);
													v152 = ((v155 * v172) + 0f);
													v153 = v171;
												}
												v129 = v150;
												v130 = v151;
												v131 = v152;
												v132 = v153;
												v133 = v139;
												v134 = false;
											}
											var v175 = v129;
											var v176 = v130;
											var v177 = v131;
											var v178 = v132;
											var v179 = false;
											var v180 = v133;
											if v134 {
												var v181 = f32();
												var v182 = f32();
												var v183 = f32();
												var v184 = f32();
												var v185 = true;
												if (i32(v105.x) >= i32(1u)) {
													let v186 = select(1f, (-1f), (v116 < 0f));
													let v187 = select(1f, (-1f), (v117 < 0f));
													let v188 = select(1f, (-1f), (v118 < 0f));
													let v189 = (abs(v116) - v126);
													let v190 = (abs(v117) - v127);
													let v191 = (abs(v118) - v128);
													let v192 = max(v189, 0f);
													let v193 = max(v190, 0f);
													let v194 = max(v191, 0f);
													let v195 = sqrt((((v192 * v192) + (v193 * v193)) + (v194 * v194)));
													var v196 = f32();
													var v197 = f32();
													var v198 = f32();
													var v199 = f32();
													var v200 = true;
													if (!(v195 > 1e-12f)) {
														var v201 = 0f;
														var v202 = v187;
														var v203 = 0f;
														var v204 = v190;
														if select((!(v190 >= v191)), true, (!(v190 >= v189))) {
															let v205 = (!(v189 >= v191));
															v201 = select(0f, v188, v205);
															v202 = 0f;
															v203 = select(v186, 0f, v205);
															v204 = select(v189, v191, v205);
														}
														v196 = v201;
														v197 = v202;
														v198 = v203;
														v199 = v204;
														v200 = false;
													}
													var v206 = v196;
													var v207 = v197;
													var v208 = v198;
													var v209 = v199;
													if v200 {
														let v210 = (1f / v195);
														v206 = ((v188 * v194) * v210);
														v207 = ((v187 * v193) * v210);
														v208 = ((v186 * v192) * v210);
														v209 = v195;
													}
													v181 = v206;
													v182 = v207;
													v183 = v208;
													v184 = v209;
													v185 = false;
												}
												var v211 = false;
												var v212 = v133;
												if v185 {
													v211 = true;
													v212 = (v105.x != 0u);
												}
												v175 = v181;
												v176 = v182;
												v177 = v183;
												v178 = v184;
												v179 = v211;
												v180 = v212;
											}
											var v213 = v175;
											var v214 = v176;
											var v215 = v177;
											var v216 = v178;
											var v217 = v179;
											if v180 {
												v213 = v128;
												v214 = v127;
												v215 = v126;
												v216 = (((v116 * v126) + (v117 * v127)) + (v118 * v128));
												v217 = false;
											}
											var v218 = v213;
											var v219 = v214;
											var v220 = v215;
											var v221 = v216;
											if v217 {
												let v222 = sqrt(((v118 * v118) + ((v116 * v116) + (v117 * v117))));
												let v223 = (v222 > 1e-12f);
												let v224 = (1f / v222);
												v218 = select(0f, (v118 * v224), v223);
												v219 = select(1f, (v117 * v224), v223);
												v220 = select(0f, (v116 * v224), v223);
												v221 = (v222 - v126);
											}
											v120 = v218;
											v121 = v219;
											v122 = v220;
											v123 = v221;
											v124 = false;
										}
										var v225 = v120;
										var v226 = v121;
										var v227 = v122;
										var v228 = v123;
										if v124 {
											let v229 = drains_[v69 + 3u];
											let v230 = bitcast<f32>(v229.x);
											let v231 = bitcast<f32>(v229.y);
											let v232 = bitcast<f32>(v229.z);
											let v233 = bitcast<f32>(v229.w);
											let v234 = drains_[v69 + 4u];
											let v235 = bitcast<f32>(v234.x);
											let v236 = bitcast<f32>(v234.y);
											let v237 = bitcast<f32>(v234.z);
											let v238 = bitcast<f32>(v234.w);
											let v239 = drains_[v69 + 5u];
											let v240 = bitcast<f32>(v239.x);
											let v241 = drains_[v69 + 7u];
											let v242 = bitcast<f32>(v241.z);
											let v243 = bitcast<f32>(v241.w);
											let v244 = drains_[v69 + 8u];
											let v245 = bitcast<f32>(v244.x);
											let v246 = drains_[v69 + 6u];
											let v247 = ((v118 * bitcast<f32>(v246.w)) + ((v117 * bitcast<f32>(v246.x)) + (v116 * bitcast<f32>(v239.y))));
											let v248 = ((v118 * bitcast<f32>(v241.x)) + ((v117 * bitcast<f32>(v246.y)) + (v116 * bitcast<f32>(v239.z))));
											let v249 = ((v118 * bitcast<f32>(v241.y)) + ((v117 * bitcast<f32>(v246.z)) + (v116 * bitcast<f32>(v239.w))));
											let v250 = drains_[v69];
											let v251 = pool_[v250.x];
											let v252 = pool_[v250.x + 1u];
											let v253 = (v242 * max(max((bitcast<f32>(v251.x) - v247), ((v247 - bitcast<f32>(v252.x)) + 0f)), 0f));
											let v254 = (v243 * max(max((bitcast<f32>(v251.y) - v248), ((v248 - bitcast<f32>(v252.y)) + 0f)), 0f));
											let v255 = (v245 * max(max((bitcast<f32>(v251.z) - v249), ((v249 - bitcast<f32>(v252.z)) + 0f)), 0f));
											var v256 = false;
											var v257 = 0f;
											var v258 = 0f;
											var v259 = 0f;
											var v260 = (v119 * v119);
											var v261 = false;
											var v262 = (((v253 * v253) + (v254 * v254)) + (v255 * v255));
											var v263 = (v252.w | (v251.w << 3u));
											var v264 = 3e+38f;
											var v265 = 0u;
											var v266 = bool();
											var v267 = f32();
											var v268 = f32();
											var v269 = f32();
											var v270 = f32();
											var v271 = bool();
											var v272 = f32();
											loop {
												let v273 = v256;
												let v274 = v257;
												let v275 = v258;
												let v276 = v259;
												let v277 = v260;
												let v278 = v261;
												let v279 = v262;
												let v280 = v263;
												let v281 = v264;
												let v282 = v265;
												let v283 = (v279 < v277);
												let v284 = (v280 & 7u);
												var v285 = v279;
												var v286 = v280;
												var v287 = v281;
												var v288 = v282;
												var v289 = v283;
												var v290 = v284;
												if (v283 & (v284 == 0u)) {
													var v291 = v282;
													var v292 = v281;
													var v293 = v280;
													var v294 = f32();
													var v295 = u32();
													var v296 = bool();
													var v297 = u32();
													var v298 = u32();
													var v299 = f32();
													loop {
														let v300 = v291;
														let v301 = v292;
														let v302 = v293;
														let v303 = v250.x + (v302 >> 3u) * 2u;
														let v304 = pool_[v303];
														let v305 = pool_[v303 + 1u];
														let v306 = (v305.w | (v304.w << 3u));
														let v307 = (v242 * max(max((bitcast<f32>(v304.x) - v247), ((v247 - bitcast<f32>(v305.x)) + 0f)), 0f));
														let v308 = (v243 * max(max((bitcast<f32>(v304.y) - v248), ((v248 - bitcast<f32>(v305.y)) + 0f)), 0f));
														let v309 = (v245 * max(max((bitcast<f32>(v304.z) - v249), ((v249 - bitcast<f32>(v305.z)) + 0f)), 0f));
														let v310 = (((v307 * v307) + (v308 * v308)) + (v309 * v309));
														let v311 = pool_[v303 + 2u];
														let v312 = pool_[v303 + 3u];
														let v313 = (v312.w | (v311.w << 3u));
														let v314 = (v242 * max(max((bitcast<f32>(v311.x) - v247), ((v247 - bitcast<f32>(v312.x)) + 0f)), 0f));
														let v315 = (v243 * max(max((bitcast<f32>(v311.y) - v248), ((v248 - bitcast<f32>(v312.y)) + 0f)), 0f));
														let v316 = (v245 * max(max((bitcast<f32>(v311.z) - v249), ((v249 - bitcast<f32>(v312.z)) + 0f)), 0f));
														let v317 = (((v314 * v314) + (v315 * v315)) + (v316 * v316));
														let v318 = (v310 <= v317);
														let v319 = select(v310, v317, v318);
														let v320 = select(v313, v306, v318);
														let v321 = select(v317, v310, v318);
														var v322 = f32();
														var v323 = true;
														if (!(v319 < v277)) {
															v322 = min(v319, v301);
															v323 = false;
														}
														var v324 = v322;
														var v325 = v300;
														if v323 {
															stack[v300 * 2u] = select(v306, v313, v318);
															stack[v300 * 2u + 1u] = bitcast<u32>(v319);
															v324 = v301;
															v325 = (v300 + 1u);
														}
														let v326 = (v321 < v277);
														let v327 = (v320 & 7u);
														if (!(v326 & (v327 == 0u))) {
															v294 = v324;
															v295 = v325;
															v296 = v326;
															v297 = v327;
															v298 = v320;
															v299 = v321;
															break;
														}
														else {
															v291 = v325;
															v292 = v324;
															v293 = v320;
															continue;
														}
													}
													v285 = v299;
													v286 = v298;
													v287 = v294;
													v288 = v295;
													v289 = v296;
													v290 = v297;
												}
												var v328 = f32();
												var v329 = true;
												if (!v289) {
													v328 = min(v285, v287);
													v329 = false;
												}
												var v330 = v273;
												var v331 = v274;
												var v332 = v275;
												var v333 = v276;
												var v334 = v277;
												var v335 = v278;
												var v336 = v328;
												if v329 {
													var v337 = v278;
													var v338 = v277;
													var v339 = v276;
													var v340 = v275;
													var v341 = v274;
													var v342 = v273;
													if (v290 != 0u) {
														let v343 = (v286 >> 3u);
														let v344 = drains_[v69];
														var v345 = 0u;
														var v346 = v277;
														var v347 = v276;
														var v348 = v275;
														var v349 = v274;
														var v350 = v273;
														var v351 = bool();
														var v352 = f32();
														var v353 = f32();
														var v354 = f32();
														var v355 = f32();
														loop {
															let v356 = v345;
															let v357 = v346;
															let v358 = v347;
															let v359 = v348;
															let v360 = v349;
															let v361 = v350;
															let v362 = v344.z + u32(i32(((v356 + v343) * 48u)) >> 4u);
															let v363 = pool_[v362];
															let v364 = (bitcast<f32>(v363.x) - v247);
															let v365 = (bitcast<f32>(v363.y) - v248);
															let v366 = (bitcast<f32>(v363.z) - v249);
															let v367 = pool_[v362 + 1u];
															let v368 = (bitcast<f32>(v367.x) - v247);
															let v369 = (bitcast<f32>(v367.y) - v248);
															let v370 = (bitcast<f32>(v367.z) - v249);
															let v371 = pool_[v362 + 2u];
															let v372 = (bitcast<f32>(v371.x) - v247);
															let v373 = (bitcast<f32>(v371.y) - v248);
															let v374 = (bitcast<f32>(v371.z) - v249);
															let v375 = (v242 * max(max(min(min(v364, v368), v372), (0f - max(max(v364, v368), v372))), 0f));
															let v376 = (v243 * max(max(min(min(v365, v369), v373), (0f - max(max(v365, v369), v373))), 0f));
															let v377 = (v245 * max(max(min(min(v366, v370), v374), (0f - max(max(v366, v370), v374))), 0f));
															var v378 = v361;
															var v379 = v360;
															var v380 = v359;
															var v381 = v358;
															var v382 = v357;
															if (!((((v375 * v375) + (v376 * v376)) + (v377 * v377)) >= v357)) {
																let v383 = (((v230 * v364) + (v233 * v365)) + (v237 * v366));
																let v384 = (((v231 * v364) + (v235 * v365)) + (v238 * v366));
																let v385 = (((v232 * v364) + (v236 * v365)) + (v240 * v366));
																let v386 = (((v230 * v368) + (v233 * v369)) + (v237 * v370));
																let v387 = (((v231 * v368) + (v235 * v369)) + (v238 * v370));
																let v388 = (((v232 * v368) + (v236 * v369)) + (v240 * v370));
																let v389 = (((v230 * v372) + (v233 * v373)) + (v237 * v374));
																let v390 = (((v231 * v372) + (v235 * v373)) + (v238 * v374));
																let v391 = (((v232 * v372) + (v236 * v373)) + (v240 * v374));
																let v392 = (v386 - v383);
																let v393 = (v387 - v384);
																let v394 = (v388 - v385);
																let v395 = (v389 - v386);
																let v396 = (v390 - v387);
																let v397 = (v391 - v388);
																let v398 = (v383 - v389);
																let v399 = (v384 - v390);
																let v400 = (v385 - v391);
																let v401 = ((v393 * v397) - (v394 * v396));
																let v402 = ((v394 * v395) - (v392 * v397));
																let v403 = ((v392 * v396) - (v393 * v395));
																let v404 = inverseSqrt((((v403 * v403) + ((v401 * v401) + (v402 * v402))) + 1e-30f));
																let v405 = (v401 * v404);
																let v406 = (v402 * v404);
																let v407 = (v403 * v404);
																let v408 = ((v385 * v407) + ((v383 * v405) + (v384 * v406)));
																let v409 = (-v408);
																var v410 = v357;
																var v411 = v358;
																var v412 = v359;
																var v413 = v360;
																var v414 = v361;
																if (!((v408 * v408) >= v357)) {
																	let v415 = ((((((v383 * v393) - (v384 * v392)) * v407) + ((((v384 * v394) - (v385 * v393)) * v405) + (((v385 * v392) - (v383 * v394)) * v406))) > 0f) & (((((v386 * v396) - (v387 * v395)) * v407) + ((((v387 * v397) - (v388 * v396)) * v405) + (((v388 * v395) - (v386 * v397)) * v406))) > 0f));
																	var v416 = f32();
																	var v417 = f32();
																	var v418 = f32();
																	var v419 = false;
																	var v420 = true;
																	if (!((((((v389 * v399) - (v390 * v398)) * v407) + ((((v390 * v400) - (v391 * v399)) * v405) + (((v391 * v398) - (v389 * v400)) * v406))) > 0f) & v415)) {
																		let v421 = min(max(((-((v385 * v394) + ((v383 * v392) + (v384 * v393)))) / ((v394 * v394) + ((v392 * v392) + (v393 * v393)))), 0f), 1f);
																		let v422 = (v383 + (v392 * v421));
																		let v423 = (v384 + (v393 * v421));
																		let v424 = (v385 + (v394 * v421));
																		let v425 = min(max(((-((v388 * v397) + ((v386 * v395) + (v387 * v396)))) / ((v397 * v397) + ((v395 * v395) + (v396 * v396)))), 0f), 1f);
																		let v426 = (v386 + (v395 * v425));
																		let v427 = (v387 + (v396 * v425));
																		let v428 = (v388 + (v397 * v425));
																		let v429 = (((v424 * v424) + ((v422 * v422) + (v423 * v423))) < ((v428 * v428) + ((v426 * v426) + (v427 * v427))));
																		let v430 = select(v426, v422, v429);
																		let v431 = select(v427, v423, v429);
																		let v432 = select(v428, v424, v429);
																		let v433 = min(max(((-((v391 * v400) + ((v389 * v398) + (v390 * v399)))) / ((v400 * v400) + ((v398 * v398) + (v399 * v399)))), 0f), 1f);
																		let v434 = (v389 + (v398 * v433));
																		let v435 = (v390 + (v399 * v433));
																		let v436 = (v391 + (v400 * v433));
																		let v437 = (((v432 * v432) + ((v430 * v430) + (v431 * v431))) < ((v436 * v436) + ((v434 * v434) + (v435 * v435))));
																		let v438 = select(v434, v430, v437);
																		let v439 = select(v435, v431, v437);
																		let v440 = select(v436, v432, v437);
																		v416 = (-v440);
																		v417 = (-v439);
																		v418 = (-v438);
																		v419 = (((v440 * v440) + ((v438 * v438) + (v439 * v439))) < v357);
																		v420 = false;
																	}
																	var v441 = v416;
																	var v442 = v417;
																	var v443 = v418;
																	var v444 = v419;
																	if v420 {
																		v441 = (v407 * v409);
																		v442 = (v406 * v409);
																		v443 = (v405 * v409);
																		v444 = true;
																	}
																	var v445 = v357;
																	var v446 = v358;
																	var v447 = v359;
																	var v448 = v360;
																	var v449 = v361;
																	if v444 {
																		let v450 = (((v443 * v443) + (v442 * v442)) + (v441 * v441));
																		let v451 = (v450 > 1e-24f);
																		v445 = v450;
																		v446 = select(v405, v443, v451);
																		v447 = select(v406, v442, v451);
																		v448 = select(v407, v441, v451);
																		v449 = true;
																	}
																	v410 = v445;
																	v411 = v446;
																	v412 = v447;
																	v413 = v448;
																	v414 = v449;
																}
																v378 = v414;
																v379 = v413;
																v380 = v412;
																v381 = v411;
																v382 = v410;
															}
															let v452 = (v356 + 1u);
															if (v452 == v290) {
																v351 = v378;
																v352 = v379;
																v353 = v380;
																v354 = v381;
																v355 = v382;
																break;
															}
															else {
																v345 = v452;
																v346 = v382;
																v347 = v381;
																v348 = v380;
																v349 = v379;
																v350 = v378;
																continue;
															}
														}
														v337 = true;
														v338 = v355;
														v339 = v354;
														v340 = v353;
														v341 = v352;
														v342 = v351;
													}
													v330 = v342;
													v331 = v341;
													v332 = v340;
													v333 = v339;
													v334 = v338;
													v335 = v337;
													v336 = v287;
												}
												var v453 = u32();
												var v454 = u32();
												var v455 = f32();
												var v456 = true;
												if (v288 != 0u) {
													let v457 = (v288 + 4294967295u);
													let v458 = stack[v457 * 2u];
													let v459 = stack[v457 * 2u + 1u];
													v453 = v457;
													v454 = v458;
													v455 = bitcast<f32>(v459);
													v456 = false;
												}
												if v456 {
													v266 = v330;
													v267 = v331;
													v268 = v332;
													v269 = v333;
													v270 = v334;
													v271 = v335;
													v272 = v336;
													break;
												}
												else {
													v256 = v330;
													v257 = v331;
													v258 = v332;
													v259 = v333;
													v260 = v334;
													v261 = v335;
													v262 = v455;
													v263 = v454;
													v264 = v336;
													v265 = v453;
													continue;
												}
											}
											let v460 = inverseSqrt((((v267 * v267) + ((v268 * v268) + (v269 * v269))) + 1e-30f));
											v225 = (v267 * v460);
											v226 = (v268 * v460);
											v227 = (v269 * v460);
											v228 = select(select(max(sqrt(v272), v119), v119, v271), sqrt(v270), v266);
										}
										var v461 = false;
										var v462 = 1u;
										var v463 = v113;
										var v464 = v113;
										if (!(v228 <= 0f)) {
											let v465 = (-v228);
											let v466 = ((((v88 * v227) + (v93 * v226)) + (v97 * v225)) * v465);
											let v467 = ((((v89 * v227) + (v94 * v226)) + (v98 * v225)) * v465);
											let v468 = ((((v91 * v227) + (v95 * v226)) + (v99 * v225)) * v465);
											var v469 = true;
											if (v228 < v41) {
												let v470 = (v29 + (v47 * v113));
												let v471 = (v30 + (v48 * v113));
												let v472 = (v31 + (v49 * v113));
												let v473 = sqrt(((v468 * v468) + ((v466 * v466) + (v467 * v467))));
												var v474 = false;
												if v50 {
													let v475 = max(max((v51 - v470), ((v470 - v54) + 0f)), 0f);
													let v476 = max(max((v52 - v471), ((v471 - v55) + 0f)), 0f);
													let v477 = max(max((v53 - v472), ((v472 - v56) + 0f)), 0f);
													let v478 = (v473 * v473);
													var v479 = false;
													if (!(((v477 * v477) + ((v475 * v475) + (v476 * v476))) >= v478)) {
														let v480 = collider_bvh_[v57];
														let v481 = collider_bvh_[v57 + 1u];
														let v482 = max(max((bitcast<f32>(v480.x) - v470), ((v470 - bitcast<f32>(v481.x)) + 0f)), 0f);
														let v483 = max(max((bitcast<f32>(v480.y) - v471), ((v471 - bitcast<f32>(v481.y)) + 0f)), 0f);
														let v484 = max(max((bitcast<f32>(v480.z) - v472), ((v472 - bitcast<f32>(v481.z)) + 0f)), 0f);
														var v485 = false;
														var v486 = (((v482 * v482) + (v483 * v483)) + (v484 * v484));
														var v487 = (v481.w | (v480.w << 3u));
														var v488 = 0u;
														var v489 = bool();
														loop {
															let v490 = v485;
															let v491 = v486;
															let v492 = v487;
															let v493 = v488;
															let v494 = (v491 < v478);
															let v495 = (v492 & 7u);
															var v496 = v492;
															var v497 = v493;
															var v498 = v494;
															var v499 = v495;
															if (v494 & (v495 == 0u)) {
																var v500 = v493;
																var v501 = v492;
																var v502 = u32();
																var v503 = bool();
																var v504 = u32();
																var v505 = u32();
																loop {
																	let v506 = v500;
																	let v507 = v501;
																	let v508 = v57 + (v507 >> 3u) * 2u;
																	let v509 = collider_bvh_[v508];
																	let v510 = collider_bvh_[v508 + 1u];
																	let v511 = (v510.w | (v509.w << 3u));
																	let v512 = max(max((bitcast<f32>(v509.x) - v470), ((v470 - bitcast<f32>(v510.x)) + 0f)), 0f);
																	let v513 = max(max((bitcast<f32>(v509.y) - v471), ((v471 - bitcast<f32>(v510.y)) + 0f)), 0f);
																	let v514 = max(max((bitcast<f32>(v509.z) - v472), ((v472 - bitcast<f32>(v510.z)) + 0f)), 0f);
																	let v515 = (((v512 * v512) + (v513 * v513)) + (v514 * v514));
																	let v516 = collider_bvh_[v508 + 2u];
																	let v517 = collider_bvh_[v508 + 3u];
																	let v518 = (v517.w | (v516.w << 3u));
																	let v519 = max(max((bitcast<f32>(v516.x) - v470), ((v470 - bitcast<f32>(v517.x)) + 0f)), 0f);
																	let v520 = max(max((bitcast<f32>(v516.y) - v471), ((v471 - bitcast<f32>(v517.y)) + 0f)), 0f);
																	let v521 = max(max((bitcast<f32>(v516.z) - v472), ((v472 - bitcast<f32>(v517.z)) + 0f)), 0f);
																	let v522 = (((v519 * v519) + (v520 * v520)) + (v521 * v521));
																	let v523 = (v515 <= v522);
																	let v524 = select(v515, v522, v523);
																	let v525 = select(v518, v511, v523);
																	let v526 = select(v522, v515, v523);
																	var v527 = v506;
																	if (v524 < v478) {
																		stack[v506 * 2u + 64u] = select(v511, v518, v523);
																		stack[v506 * 2u + 65u] = bitcast<u32>(v524);
																		v527 = (v506 + 1u);
																	}
																	let v528 = (v526 < v478);
																	let v529 = (v525 & 7u);
																	if (!(v528 & (v529 == 0u))) {
																		v502 = v527;
																		v503 = v528;
																		v504 = v529;
																		v505 = v525;
																		break;
																	}
																	else {
																		v500 = v527;
																		v501 = v525;
																		continue;
																	}
																}
																v496 = v505;
																v497 = v502;
																v498 = v503;
																v499 = v504;
															}
															var v530 = v490;
															if (v498 & (v499 != 0u)) {
																let v531 = v58 + (v496 >> 3u) * 25u;
																var v532 = 0u;
																var v533 = v490;
																var v534 = bool();
																loop {
																	let v535 = v532;
																	let v536 = v533;
																	let v537 = v531 + v535 * 25u;
																	let v538 = colliders_[v537 + 19u];
																	let v539 = colliders_[v537 + 20u];
																	let v540 = (v470 - bitcast<f32>(v538.w));
																	let v541 = (v471 - bitcast<f32>(v539.x));
																	let v542 = (v472 - bitcast<f32>(v539.y));
																	let v543 = colliders_[v537 + 17u];
																	let v544 = bitcast<f32>(v543.z);
																	let v545 = bitcast<f32>(v543.w);
																	let v546 = colliders_[v537 + 18u];
																	let v547 = bitcast<f32>(v546.x);
																	let v548 = (((v540 * v544) + (v541 * v545)) + (v542 * v547));
																	let v549 = bitcast<f32>(v546.y);
																	let v550 = bitcast<f32>(v546.z);
																	let v551 = bitcast<f32>(v546.w);
																	let v552 = (((v540 * v549) + (v541 * v550)) + (v542 * v551));
																	let v553 = bitcast<f32>(v538.x);
																	let v554 = bitcast<f32>(v538.y);
																	let v555 = bitcast<f32>(v538.z);
																	let v556 = (((v540 * v553) + (v541 * v554)) + (v542 * v555));
																	let v557 = colliders_[v537 + 2u];
																	var v558 = f32();
																	var v559 = f32();
																	var v560 = f32();
																	var v561 = f32();
																	var v562 = true;
																	if (v557.x != 5u) {
																		let v563 = colliders_[v537 + 2u];
																		let v564 = bitcast<f32>(v563.y);
																		let v565 = bitcast<f32>(v563.z);
																		let v566 = bitcast<f32>(v563.w);
																		var v567 = f32();
																		var v568 = f32();
																		var v569 = f32();
																		var v570 = f32();
																		var v571 = false;
																		var v572 = true;
																		if (i32(v557.x) >= i32(2u)) {
																			var v573 = f32();
																			var v574 = f32();
																			var v575 = f32();
																			var v576 = f32();
																			var v577 = false;
																			var v578 = true;
																			if (i32(v557.x) >= i32(3u)) {
																				var v579 = f32();
																				var v580 = f32();
																				var v581 = f32();
																				var v582 = f32();
																				var v583 = true;
																				if (v557.x == 3u) {
																					let v584 = (v552 - min(max(v552, (v564 - v565)), (v565 - v564)));
																					let v585 = sqrt(((v556 * v556) + ((v548 * v548) + (v584 * v584))));
																					let v586 = (v585 > 1e-12f);
																					let v587 = (1f / v585);
																					v579 = select(0f, (v556 * v587), v586);
																					v580 = select(1f, (v584 * v587), v586);
																					v581 = select(0f, (v548 * v587), v586);
																					v582 = (v585 - v564);
																					v583 = false;
																				}
																				v573 = v579;
																				v574 = v580;
																				v575 = v581;
																				v576 = v582;
																				v577 = v583;
																				v578 = false;
																			}
																			var v588 = v573;
																			var v589 = v574;
																			var v590 = v575;
																			var v591 = v576;
																			if v578 {
																				let v592 = sqrt(((v548 * v548) + (v556 * v556)));
																				var v593 = 1f;
																				var v594 = 0f;
																				if (v592 > 1e-12f) {
																					v593 = (v548 / v592);
																					v594 = (v556 / v592);
																				}
																				let v595 = select(1f, (-1f), (v552 < 0f));
																				let v596 = (abs(v592) - v564);
																				let v597 = (abs(v552) - v565);
																				let v598 = max(v596, 0f);
																				let v599 = max(v597, 0f);
																				let v600 = sqrt(((v598 * v598) + (v599 * v599)));
																				var v601 = f32();
																				var v602 = f32();
																				var v603 = f32();
																				var v604 = true;
																				if (!(v600 > 1e-12f)) {
																					var v605 = v595;
																					var v606 = 0f;
																					var v607 = v597;
																					if ((!(v597 >= v596)) | (!(v597 >= (-1e+30f)))) {
																						let v608 = (!(v596 >= (-1e+30f)));
																						v605 = 0f;
																						v606 = select(1f, 0f, v608);
																						v607 = select(v596, (-1e+30f), v608);
																					}
																					v601 = v605;
																					v602 = v606;
																					v603 = v607;
																					v604 = false;
																				}
																				var v609 = v603;
																				var v610 = v602;
																				var v611 = v601;
																				if v604 {
																					let v612 = (1f / v600);
																					v609 = v600;
																					v610 = (v598 * v612);
																					v611 = ((v595 * v599) * v612);
																				}
																				v588 = ((v594 * v610) + 0f);
																				v589 = ((v610 * 0f) + v611);
																				v590 = ((v593 * v610) + 0f);
																				v591 = v609;
																			}
																			v567 = v588;
																			v568 = v589;
																			v569 = v590;
																			v570 = v591;
																			v571 = v577;
																			v572 = false;
																		}
																		var v613 = v567;
																		var v614 = v568;
																		var v615 = v569;
																		var v616 = v570;
																		var v617 = false;
																		var v618 = v571;
																		if v572 {
																			var v619 = f32();
																			var v620 = f32();
																			var v621 = f32();
																			var v622 = f32();
																			var v623 = true;
																			if (i32(v557.x) >= i32(1u)) {
																				let v624 = select(1f, (-1f), (v548 < 0f));
																				let v625 = select(1f, (-1f), (v552 < 0f));
																				let v626 = select(1f, (-1f), (v556 < 0f));
																				let v627 = (abs(v548) - v564);
																				let v628 = (abs(v552) - v565);
																				let v629 = (abs(v556) - v566);
																				let v630 = max(v627, 0f);
																				let v631 = max(v628, 0f);
																				let v632 = max(v629, 0f);
																				let v633 = sqrt((((v630 * v630) + (v631 * v631)) + (v632 * v632)));
																				var v634 = f32();
																				var v635 = f32();
																				var v636 = f32();
																				var v637 = f32();
																				var v638 = true;
																				if (!(v633 > 1e-12f)) {
																					var v639 = 0f;
																					var v640 = v625;
																					var v641 = 0f;
																					var v642 = v628;
																					if select((!(v628 >= v629)), true, (!(v628 >= v627))) {
																						let v643 = (!(v627 >= v629));
																						v639 = select(0f, v626, v643);
																						v640 = 0f;
																						v641 = select(v624, 0f, v643);
																						v642 = select(v627, v629, v643);
																					}
																					v634 = v639;
																					v635 = v640;
																					v636 = v641;
																					v637 = v642;
																					v638 = false;
																				}
																				var v644 = v634;
																				var v645 = v635;
																				var v646 = v636;
																				var v647 = v637;
																				if v638 {
																					let v648 = (1f / v633);
																					v644 = ((v626 * v632) * v648);
																					v645 = ((v625 * v631) * v648);
																					v646 = ((v624 * v630) * v648);
																					v647 = v633;
																				}
																				v619 = v644;
																				v620 = v645;
																				v621 = v646;
																				v622 = v647;
																				v623 = false;
																			}
																			var v649 = false;
																			var v650 = v571;
																			if v623 {
																				v649 = true;
																				v650 = (v557.x != 0u);
																			}
																			v613 = v619;
																			v614 = v620;
																			v615 = v621;
																			v616 = v622;
																			v617 = v649;
																			v618 = v650;
																		}
																		var v651 = v613;
																		var v652 = v614;
																		var v653 = v615;
																		var v654 = v616;
																		var v655 = v617;
																		if v618 {
																			v651 = v566;
																			v652 = v565;
																			v653 = v564;
																			v654 = (((v548 * v564) + (v552 * v565)) + (v556 * v566));
																			v655 = false;
																		}
																		var v656 = v651;
																		var v657 = v652;
																		var v658 = v653;
																		var v659 = v654;
																		if v655 {
																			let v660 = sqrt((((v548 * v548) + (v552 * v552)) + (v556 * v556)));
																			let v661 = (v660 > 1e-12f);
																			let v662 = (1f / v660);
																			v656 = select(0f, (v556 * v662), v661);
																			v657 = select(1f, (v552 * v662), v661);
																			v658 = select(0f, (v548 * v662), v661);
																			v659 = (v660 - v564);
																		}
																		v558 = v656;
																		v559 = v657;
																		v560 = v658;
																		v561 = v659;
																		v562 = false;
																	}
																	var v663 = v558;
																	var v664 = v559;
																	var v665 = v560;
																	var v666 = v561;
																	if v562 {
																		let v667 = colliders_[v537 + 3u];
																		let v668 = bitcast<f32>(v667.x);
																		let v669 = bitcast<f32>(v667.y);
																		let v670 = bitcast<f32>(v667.z);
																		let v671 = bitcast<f32>(v667.w);
																		let v672 = colliders_[v537 + 4u];
																		let v673 = bitcast<f32>(v672.x);
																		let v674 = bitcast<f32>(v672.y);
																		let v675 = bitcast<f32>(v672.z);
																		let v676 = bitcast<f32>(v672.w);
																		let v677 = colliders_[v537 + 5u];
																		let v678 = bitcast<f32>(v677.x);
																		let v679 = colliders_[v537 + 7u];
																		let v680 = bitcast<f32>(v679.z);
																		let v681 = bitcast<f32>(v679.w);
																		let v682 = colliders_[v537 + 8u];
																		let v683 = bitcast<f32>(v682.x);
																		let v684 = colliders_[v537 + 6u];
																		let v685 = ((v556 * bitcast<f32>(v684.w)) + ((v552 * bitcast<f32>(v684.x)) + (v548 * bitcast<f32>(v677.y))));
																		let v686 = ((v556 * bitcast<f32>(v679.x)) + ((v552 * bitcast<f32>(v684.y)) + (v548 * bitcast<f32>(v677.z))));
																		let v687 = ((v556 * bitcast<f32>(v679.y)) + ((v552 * bitcast<f32>(v684.z)) + (v548 * bitcast<f32>(v677.w))));
																		let v688 = colliders_[v537];
																		let v689 = pool_[v688.x];
																		let v690 = pool_[v688.x + 1u];
																		let v691 = (v680 * max(max((bitcast<f32>(v689.x) - v685), ((v685 - bitcast<f32>(v690.x)) + 0f)), 0f));
																		let v692 = (v681 * max(max((bitcast<f32>(v689.y) - v686), ((v686 - bitcast<f32>(v690.y)) + 0f)), 0f));
																		let v693 = (v683 * max(max((bitcast<f32>(v689.z) - v687), ((v687 - bitcast<f32>(v690.z)) + 0f)), 0f));
																		var v694 = false;
																		var v695 = 0f;
																		var v696 = 0f;
																		var v697 = 0f;
																		var v698 = v478;
																		var v699 = false;
																		var v700 = (((v691 * v691) + (v692 * v692)) + (v693 * v693));
																		var v701 = (v690.w | (v689.w << 3u));
																		var v702 = 3e+38f;
																		var v703 = 0u;
																		var v704 = bool();
																		var v705 = f32();
																		var v706 = f32();
																		var v707 = f32();
																		var v708 = f32();
																		var v709 = bool();
																		var v710 = f32();
																		loop {
																			let v711 = v694;
																			let v712 = v695;
																			let v713 = v696;
																			let v714 = v697;
																			let v715 = v698;
																			let v716 = v699;
																			let v717 = v700;
																			let v718 = v701;
																			let v719 = v702;
																			let v720 = v703;
																			let v721 = (v717 < v715);
																			let v722 = (v718 & 7u);
																			var v723 = v717;
																			var v724 = v718;
																			var v725 = v719;
																			var v726 = v720;
																			var v727 = v721;
																			var v728 = v722;
																			if (v721 & (v722 == 0u)) {
																				var v729 = v720;
																				var v730 = v719;
																				var v731 = v718;
																				var v732 = f32();
																				var v733 = u32();
																				var v734 = bool();
																				var v735 = u32();
																				var v736 = u32();
																				var v737 = f32();
																				loop {
																					let v738 = v729;
																					let v739 = v730;
																					let v740 = v731;
																					let v741 = v688.x + (v740 >> 3u) * 2u;
																					let v742 = pool_[v741];
																					let v743 = pool_[v741 + 1u];
																					let v744 = (v743.w | (v742.w << 3u));
																					let v745 = (v680 * max(max((bitcast<f32>(v742.x) - v685), ((v685 - bitcast<f32>(v743.x)) + 0f)), 0f));
																					let v746 = (v681 * max(max((bitcast<f32>(v742.y) - v686), ((v686 - bitcast<f32>(v743.y)) + 0f)), 0f));
																					let v747 = (v683 * max(max((bitcast<f32>(v742.z) - v687), ((v687 - bitcast<f32>(v743.z)) + 0f)), 0f));
																					let v748 = (((v745 * v745) + (v746 * v746)) + (v747 * v747));
																					let v749 = pool_[v741 + 2u];
																					let v750 = pool_[v741 + 3u];
																					let v751 = (v750.w | (v749.w << 3u));
																					let v752 = (v680 * max(max((bitcast<f32>(v749.x) - v685), ((v685 - bitcast<f32>(v750.x)) + 0f)), 0f));
																					let v753 = (v681 * max(max((bitcast<f32>(v749.y) - v686), ((v686 - bitcast<f32>(v750.y)) + 0f)), 0f));
																					let v754 = (v683 * max(max((bitcast<f32>(v749.z) - v687), ((v687 - bitcast<f32>(v750.z)) + 0f)), 0f));
																					let v755 = (((v752 * v752) + (v753 * v753)) + (v754 * v754));
																					let v756 = (v748 <= v755);
																					let v757 = select(v748, v755, v756);
																					let v758 = select(v751, v744, v756);
																					let v759 = select(v755, v748, v756);
																					var v760 = f32();
																					var v761 = true;
																					if (!(v757 < v715)) {
																						v760 = min(v757, v739);
																						v761 = false;
																					}
																					var v762 = v760;
																					var v763 = v738;
																					if v761 {
																						stack[v738 * 2u] = select(v744, v751, v756);
																						stack[v738 * 2u + 1u] = bitcast<u32>(v757);
																						v762 = v739;
																						v763 = (v738 + 1u);
																					}
																					let v764 = (v759 < v715);
																					let v765 = (v758 & 7u);
																					if (!(v764 & (v765 == 0u))) {
																						v732 = v762;
																						v733 = v763;
																						v734 = v764;
																						v735 = v765;
																						v736 = v758;
																						v737 = v759;
																						break;
																					}
																					else {
																						v729 = v763;
																						v730 = v762;
																						v731 = v758;
																						continue;
																					}
																				}
																				v723 = v737;
																				v724 = v736;
																				v725 = v732;
																				v726 = v733;
																				v727 = v734;
																				v728 = v735;
																			}
																			var v766 = f32();
																			var v767 = true;
																			if (!v727) {
																				v766 = min(v723, v725);
																				v767 = false;
																			}
																			var v768 = v711;
																			var v769 = v712;
																			var v770 = v713;
																			var v771 = v714;
																			var v772 = v715;
																			var v773 = v716;
																			var v774 = v766;
																			if v767 {
																				var v775 = v716;
																				var v776 = v715;
																				var v777 = v714;
																				var v778 = v713;
																				var v779 = v712;
																				var v780 = v711;
																				if (v728 != 0u) {
																					let v781 = (v724 >> 3u);
																					let v782 = colliders_[v537];
																					var v783 = 0u;
																					var v784 = v715;
																					var v785 = v714;
																					var v786 = v713;
																					var v787 = v712;
																					var v788 = v711;
																					var v789 = bool();
																					var v790 = f32();
																					var v791 = f32();
																					var v792 = f32();
																					var v793 = f32();
																					loop {
																						let v794 = v783;
																						let v795 = v784;
																						let v796 = v785;
																						let v797 = v786;
																						let v798 = v787;
																						let v799 = v788;
																						let v800 = v782.z + u32(i32(((v794 + v781) * 48u)) >> 4u);
																						let v801 = pool_[v800];
																						let v802 = (bitcast<f32>(v801.x) - v685);
																						let v803 = (bitcast<f32>(v801.y) - v686);
																						let v804 = (bitcast<f32>(v801.z) - v687);
																						let v805 = pool_[v800 + 1u];
																						let v806 = (bitcast<f32>(v805.x) - v685);
																						let v807 = (bitcast<f32>(v805.y) - v686);
																						let v808 = (bitcast<f32>(v805.z) - v687);
																						let v809 = pool_[v800 + 2u];
																						let v810 = (bitcast<f32>(v809.x) - v685);
																						let v811 = (bitcast<f32>(v809.y) - v686);
																						let v812 = (bitcast<f32>(v809.z) - v687);
																						let v813 = (v680 * max(max(min(min(v802, v806), v810), (0f - max(max(v802, v806), v810))), 0f));
																						let v814 = (v681 * max(max(min(min(v803, v807), v811), (0f - max(max(v803, v807), v811))), 0f));
																						let v815 = (v683 * max(max(min(min(v804, v808), v812), (0f - max(max(v804, v808), v812))), 0f));
																						var v816 = v799;
																						var v817 = v798;
																						var v818 = v797;
																						var v819 = v796;
																						var v820 = v795;
																						if (!((((v813 * v813) + (v814 * v814)) + (v815 * v815)) >= v795)) {
																							let v821 = (((v668 * v802) + (v671 * v803)) + (v675 * v804));
																							let v822 = (((v669 * v802) + (v673 * v803)) + (v676 * v804));
																							let v823 = (((v670 * v802) + (v674 * v803)) + (v678 * v804));
																							let v824 = (((v668 * v806) + (v671 * v807)) + (v675 * v808));
																							let v825 = (((v669 * v806) + (v673 * v807)) + (v676 * v808));
																							let v826 = (((v670 * v806) + (v674 * v807)) + (v678 * v808));
																							let v827 = (((v668 * v810) + (v671 * v811)) + (v675 * v812));
																							let v828 = (((v669 * v810) + (v673 * v811)) + (v676 * v812));
																							let v829 = (((v670 * v810) + (v674 * v811)) + (v678 * v812));
																							let v830 = (v824 - v821);
																							let v831 = (v825 - v822);
																							let v832 = (v826 - v823);
																							let v833 = (v827 - v824);
																							let v834 = (v828 - v825);
																							let v835 = (v829 - v826);
																							let v836 = (v821 - v827);
																							let v837 = (v822 - v828);
																							let v838 = (v823 - v829);
																							let v839 = ((v831 * v835) - (v832 * v834));
																							let v840 = ((v832 * v833) - (v830 * v835));
																							let v841 = ((v830 * v834) - (v831 * v833));
																							let v842 = inverseSqrt((((v841 * v841) + ((v839 * v839) + (v840 * v840))) + 1e-30f));
																							let v843 = (v839 * v842);
																							let v844 = (v840 * v842);
																							let v845 = (v841 * v842);
																							let v846 = ((v823 * v845) + ((v821 * v843) + (v822 * v844)));
																							let v847 = (-v846);
																							var v848 = v795;
																							var v849 = v796;
																							var v850 = v797;
																							var v851 = v798;
																							var v852 = v799;
																							if (!((v846 * v846) >= v795)) {
																								let v853 = ((((((v821 * v831) - (v822 * v830)) * v845) + ((((v822 * v832) - (v823 * v831)) * v843) + (((v823 * v830) - (v821 * v832)) * v844))) > 0f) & (((((v824 * v834) - (v825 * v833)) * v845) + ((((v825 * v835) - (v826 * v834)) * v843) + (((v826 * v833) - (v824 * v835)) * v844))) > 0f));
																								var v854 = f32();
																								var v855 = f32();
																								var v856 = f32();
																								var v857 = false;
																								var v858 = true;
																								if (!((((((v827 * v837) - (v828 * v836)) * v845) + ((((v828 * v838) - (v829 * v837)) * v843) + (((v829 * v836) - (v827 * v838)) * v844))) > 0f) & v853)) {
																									let v859 = min(max(((-((v823 * v832) + ((v821 * v830) + (v822 * v831)))) / ((v832 * v832) + ((v830 * v830) + (v831 * v831)))), 0f), 1f);
																									let v860 = (v821 + (v830 * v859));
																									let v861 = (v822 + (v831 * v859));
																									let v862 = (v823 + (v832 * v859));
																									let v863 = min(max(((-((v826 * v835) + ((v824 * v833) + (v825 * v834)))) / ((v835 * v835) + ((v833 * v833) + (v834 * v834)))), 0f), 1f);
																									let v864 = (v824 + (v833 * v863));
																									let v865 = (v825 + (v834 * v863));
																									let v866 = (v826 + (v835 * v863));
																									let v867 = (((v862 * v862) + ((v860 * v860) + (v861 * v861))) < ((v866 * v866) + ((v864 * v864) + (v865 * v865))));
																									let v868 = select(v864, v860, v867);
																									let v869 = select(v865, v861, v867);
																									let v870 = select(v866, v862, v867);
																									let v871 = min(max(((-((v829 * v838) + ((v827 * v836) + (v828 * v837)))) / ((v838 * v838) + ((v836 * v836) + (v837 * v837)))), 0f), 1f);
																									let v872 = (v827 + (v836 * v871));
																									let v873 = (v828 + (v837 * v871));
																									let v874 = (v829 + (v838 * v871));
																									let v875 = (((v870 * v870) + ((v868 * v868) + (v869 * v869))) < ((v874 * v874) + ((v872 * v872) + (v873 * v873))));
																									let v876 = select(v872, v868, v875);
																									let v877 = select(v873, v869, v875);
																									let v878 = select(v874, v870, v875);
																									v854 = (-v878);
																									v855 = (-v877);
																									v856 = (-v876);
																									v857 = (((v878 * v878) + ((v876 * v876) + (v877 * v877))) < v795);
																									v858 = false;
																								}
																								var v879 = v854;
																								var v880 = v855;
																								var v881 = v856;
																								var v882 = v857;
																								if v858 {
																									v879 = (v845 * v847);
																									v880 = (v844 * v847);
																									v881 = (v843 * v847);
																									v882 = true;
																								}
																								var v883 = v795;
																								var v884 = v796;
																								var v885 = v797;
																								var v886 = v798;
																								var v887 = v799;
																								if v882 {
																									let v888 = (((v881 * v881) + (v880 * v880)) + (v879 * v879));
																									let v889 = (v888 > 1e-24f);
																									v883 = v888;
																									v884 = select(v843, v881, v889);
																									v885 = select(v844, v880, v889);
																									v886 = select(v845, v879, v889);
																									v887 = true;
																								}
																								v848 = v883;
																								v849 = v884;
																								v850 = v885;
																								v851 = v886;
																								v852 = v887;
																							}
																							v816 = v852;
																							v817 = v851;
																							v818 = v850;
																							v819 = v849;
																							v820 = v848;
																						}
																						let v890 = (v794 + 1u);
																						if (v890 == v728) {
																							v789 = v816;
																							v790 = v817;
																							v791 = v818;
																							v792 = v819;
																							v793 = v820;
																							break;
																						}
																						else {
																							v783 = v890;
																							v784 = v820;
																							v785 = v819;
																							v786 = v818;
																							v787 = v817;
																							v788 = v816;
																							continue;
																						}
																					}
																					v775 = true;
																					v776 = v793;
																					v777 = v792;
																					v778 = v791;
																					v779 = v790;
																					v780 = v789;
																				}
																				v768 = v780;
																				v769 = v779;
																				v770 = v778;
																				v771 = v777;
																				v772 = v776;
																				v773 = v775;
																				v774 = v725;
																			}
																			var v891 = u32();
																			var v892 = u32();
																			var v893 = f32();
																			var v894 = true;
																			if (v726 != 0u) {
																				let v895 = (v726 + 4294967295u);
																				let v896 = stack[v895 * 2u];
																				let v897 = stack[v895 * 2u + 1u];
																				v891 = v895;
																				v892 = v896;
																				v893 = bitcast<f32>(v897);
																				v894 = false;
																			}
																			if v894 {
																				v704 = v768;
																				v705 = v769;
																				v706 = v770;
																				v707 = v771;
																				v708 = v772;
																				v709 = v773;
																				v710 = v774;
																				break;
																			}
																			else {
																				v694 = v768;
																				v695 = v769;
																				v696 = v770;
																				v697 = v771;
																				v698 = v772;
																				v699 = v773;
																				v700 = v893;
																				v701 = v892;
																				v702 = v774;
																				v703 = v891;
																				continue;
																			}
																		}
																		let v898 = inverseSqrt((((v705 * v705) + ((v706 * v706) + (v707 * v707))) + 1e-30f));
																		v663 = (v705 * v898);
																		v664 = (v706 * v898);
																		v665 = (v707 * v898);
																		v666 = select(select(max(sqrt(v710), v473), v473, v709), sqrt(v708), v704);
																	}
																	var v899 = v536;
																	if (v666 < v473) {
																		let v900 = ((v468 * (((v547 * v665) + (v551 * v664)) + (v555 * v663))) + ((v466 * (((v544 * v665) + (v549 * v664)) + (v553 * v663))) + (v467 * (((v545 * v665) + (v550 * v664)) + (v554 * v663)))));
																		v899 = (v536 | ((v666 + v900) < v59));
																	}
																	let v901 = (v535 + 1u);
																	if (v901 == v499) {
																		v534 = v899;
																		break;
																	}
																	else {
																		v532 = v901;
																		v533 = v899;
																		continue;
																	}
																}
																v530 = v534;
															}
															var v902 = u32();
															var v903 = u32();
															var v904 = f32();
															var v905 = true;
															if (v497 != 0u) {
																let v906 = (v497 + 4294967295u);
																let v907 = stack[v906 * 2u + 64u];
																let v908 = stack[v906 * 2u + 65u];
																v902 = v906;
																v903 = v907;
																v904 = bitcast<f32>(v908);
																v905 = false;
															}
															if v905 {
																v489 = v530;
																break;
															}
															else {
																v485 = v530;
																v486 = v904;
																v487 = v903;
																v488 = v902;
																continue;
															}
														}
														v479 = v489;
													}
													v474 = v479;
												}
												v469 = v474;
											}
											var v909 = v113;
											var v910 = v113;
											var v911 = 1u;
											var v912 = false;
											if v469 {
												var v913 = v113;
												var v914 = 2u;
												var v915 = false;
												if (!select((v113 == 1f), true, ((v228 - v41) > v115))) {
													v913 = min((v113 + (max((v228 - v60), v60) / v104)), 1f);
													v914 = 0u;
													v915 = true;
												}
												v909 = v112;
												v910 = v913;
												v911 = v914;
												v912 = v915;
											}
											v461 = v912;
											v462 = v911;
											v463 = v910;
											v464 = v909;
										}
										var v916 = u32();
										var v917 = v462;
										var v918 = true;
										if v461 {
											let v919 = (v114 + 1u);
											v916 = v919;
											v917 = 2u;
											v918 = (v919 == 48u);
										}
										if v918 {
											v110 = v917;
											v111 = v464;
											break;
										}
										else {
											v107 = v464;
											v108 = v463;
											v109 = v916;
											continue;
										}
									}
									var v920 = v111;
									if (v110 == 2u) {
										var v921 = bool();
										var v922 = true;
										if v106 {
											let v923 = drains_[v69 + 2u];
											let v924 = bitcast<f32>(v923.y);
											let v925 = bitcast<f32>(v923.z);
											let v926 = bitcast<f32>(v923.w);
											var v927 = f32();
											var v928 = false;
											var v929 = true;
											if (i32(v105.x) >= i32(2u)) {
												var v930 = f32();
												var v931 = false;
												var v932 = true;
												if (i32(v105.x) >= i32(3u)) {
													var v933 = f32();
													var v934 = true;
													if (v105.x == 3u) {
														let v935 = (v96 - min(max(v96, (v924 - v925)), (v925 - v924)));
														v933 = (sqrt(((v100 * v100) + ((v92 * v92) + (v935 * v935)))) - v924);
														v934 = false;
													}
													v930 = v933;
													v931 = v934;
													v932 = false;
												}
												var v936 = v930;
												if v932 {
													let v937 = (abs(sqrt(((v92 * v92) + (v100 * v100)))) - v924);
													let v938 = (abs(v96) - v925);
													let v939 = max(v937, 0f);
													let v940 = max(v938, 0f);
													let v941 = sqrt(((v939 * v939) + (v940 * v940)));
													var v942 = v941;
													if (!(v941 > 1e-12f)) {
														v942 = select(v938, select((-1e+30f), v937, (v937 >= (-1e+30f))), ((!(v938 >= v937)) | (!(v938 >= (-1e+30f)))));
													}
													v936 = v942;
												}
												v927 = v936;
												v928 = v931;
												v929 = false;
											}
											var v943 = v927;
											var v944 = false;
											var v945 = v928;
											if v929 {
												var v946 = f32();
												var v947 = true;
												if (i32(v105.x) >= i32(1u)) {
													let v948 = (abs(v92) - v924);
													let v949 = (abs(v96) - v925);
													let v950 = (abs(v100) - v926);
													let v951 = max(v948, 0f);
													let v952 = max(v949, 0f);
													let v953 = max(v950, 0f);
													let v954 = sqrt((((v951 * v951) + (v952 * v952)) + (v953 * v953)));
													var v955 = v954;
													if (!(v954 > 1e-12f)) {
														v955 = select(v949, select(v950, v948, (v948 >= v950)), select((!(v949 >= v950)), true, (!(v949 >= v948))));
													}
													v946 = v955;
													v947 = false;
												}
												var v956 = false;
												var v957 = v928;
												if v947 {
													v956 = true;
													v957 = (v105.x != 0u);
												}
												v943 = v946;
												v944 = v956;
												v945 = v957;
											}
											var v958 = v943;
											var v959 = v944;
											if v945 {
												v958 = (((v92 * v924) + (v96 * v925)) + (v100 * v926));
												v959 = false;
											}
											var v960 = v958;
											if v959 {
												v960 = (sqrt((((v92 * v92) + (v96 * v96)) + (v100 * v100))) - v924);
											}
											v921 = (v960 <= 0f);
											v922 = false;
										}
										var v961 = v921;
										if v922 {
											let v962 = drains_[v69 + 5u];
											let v963 = drains_[v69 + 6u];
											let v964 = drains_[v69 + 7u];
											let v965 = (((v92 * bitcast<f32>(v962.y)) + (v96 * bitcast<f32>(v963.x))) + (v100 * bitcast<f32>(v963.w)));
											let v966 = (((v92 * bitcast<f32>(v962.z)) + (v96 * bitcast<f32>(v963.y))) + (v100 * bitcast<f32>(v964.x)));
											let v967 = (((v92 * bitcast<f32>(v962.w)) + (v96 * bitcast<f32>(v963.z))) + (v100 * bitcast<f32>(v964.y)));
											let v968 = drains_[v69];
											let v969 = pool_[v968.x + 1u];
											let v970 = bitcast<f32>(v969.x);
											let v971 = bitcast<f32>(v969.y);
											let v972 = bitcast<f32>(v969.z);
											let v973 = drains_[v69 + 8u];
											var v974 = false;
											if (v973.y != 0u) {
												let v975 = pool_[v968.x];
												let v976 = (bitcast<f32>(v975.z) - v967);
												let v977 = max(max(v976, (v967 - v972)), 0f);
												let v978 = (bitcast<f32>(v975.y) - v966);
												let v979 = max(max(v978, (v966 - v971)), 0f);
												let v980 = (bitcast<f32>(v975.x) - v965);
												let v981 = max(max(v980, (v965 - v970)), 0f);
												var v982 = false;
												if (!(((v977 * v977) + ((v979 * v979) + (v981 * v981))) > 0f)) {
													let v983 = drains_[v69 + 1u];
													var v984 = bool();
													var v985 = true;
													if (v983.z != 0u) {
														stack[0u] = 0u;
														var v986 = 1u;
														var v987 = 0f;
														var v988 = f32();
														loop {
															let v989 = v986;
															let v990 = v987;
															let v991 = (v989 + 4294967295u);
															let v992 = stack[v991];
															let v993 = v983.z + v992 * 2u;
															let v994 = pool_[v993];
															let v995 = (bitcast<f32>(v994.x) - v965);
															let v996 = (bitcast<f32>(v994.y) - v966);
															let v997 = (bitcast<f32>(v994.z) - v967);
															let v998 = (((v995 * v995) + (v996 * v996)) + (v997 * v997));
															var v999 = u32();
															var v1000 = f32();
															var v1001 = true;
															if (!(v998 > bitcast<f32>(v994.w))) {
																let v1002 = v968.x + v992 * 2u;
																let v1003 = pool_[v1002];
																let v1004 = pool_[v1002 + 1u];
																var v1005 = v991;
																if (v1004.w == 0u) {
																	stack[v991] = v1003.w;
																	stack[v989] = (v1003.w + 1u);
																	v1005 = (v989 + 1u);
																}
																let v1006 = (v1003.w * 3u);
																let v1007 = ((v1004.w + v1003.w) * 3u);
																var v1008 = v990;
																if (v1006 < v1007) {
																	let v1009 = drains_[v69];
																	var v1010 = v990;
																	var v1011 = v1006;
																	var v1012 = f32();
																	loop {
																		let v1013 = v1010;
																		let v1014 = v1011;
																		let v1015 = v1009.z + v1014;
																		let v1016 = pool_[v1015];
																		let v1017 = (bitcast<f32>(v1016.x) - v965);
																		let v1018 = (bitcast<f32>(v1016.y) - v966);
																		let v1019 = (bitcast<f32>(v1016.z) - v967);
																		let v1020 = inverseSqrt(((((v1017 * v1017) + (v1018 * v1018)) + (v1019 * v1019)) + 1e-30f));
																		let v1021 = (v1017 * v1020);
																		let v1022 = (v1018 * v1020);
																		let v1023 = (v1019 * v1020);
																		let v1024 = pool_[v1015 + 1u];
																		let v1025 = (bitcast<f32>(v1024.x) - v965);
																		let v1026 = (bitcast<f32>(v1024.y) - v966);
																		let v1027 = (bitcast<f32>(v1024.z) - v967);
																		let v1028 = inverseSqrt(((((v1025 * v1025) + (v1026 * v1026)) + (v1027 * v1027)) + 1e-30f));
																		let v1029 = (v1025 * v1028);
																		let v1030 = (v1026 * v1028);
																		let v1031 = (v1027 * v1028);
																		let v1032 = pool_[v1015 + 2u];
																		let v1033 = (bitcast<f32>(v1032.x) - v965);
																		let v1034 = (bitcast<f32>(v1032.y) - v966);
																		let v1035 = (bitcast<f32>(v1032.z) - v967);
																		let v1036 = inverseSqrt(((((v1033 * v1033) + (v1034 * v1034)) + (v1035 * v1035)) + 1e-30f));
																		let v1037 = (v1033 * v1036);
																		let v1038 = (v1034 * v1036);
																		let v1039 = (v1035 * v1036);
																		let v1040 = ((v1023 * ((v1029 * v1038) - (v1030 * v1037))) + ((v1021 * ((v1030 * v1039) - (v1031 * v1038))) + (v1022 * ((v1031 * v1037) - (v1029 * v1039)))));
																		let v1041 = (((v1023 * v1039) + ((v1021 * v1037) + (v1022 * v1038))) + ((((v1023 * v1031) + ((v1021 * v1029) + (v1022 * v1030))) + 1f) + ((v1031 * v1039) + ((v1029 * v1037) + (v1030 * v1038)))));
																		var v1042 = 0f;
																		if (!((v1040 == 0f) & (v1041 >= 0f))) {
																			v1042 = (atan2(v1040, v1041) * 2f);
																		}
																		let v1043 = (v1013 + v1042);
																		let v1044 = (v1014 + 3u);
																		if (v1044 >= v1007) {
																			v1012 = v1043;
																			break;
																		}
																		else {
																			v1010 = v1043;
																			v1011 = v1044;
																			continue;
																		}
																	}
																	v1008 = v1012;
																}
																v999 = v1005;
																v1000 = v1008;
																v1001 = false;
															}
															var v1045 = v1000;
															var v1046 = v999;
															if v1001 {
																let v1047 = pool_[v993 + 1u];
																let v1048 = inverseSqrt((v998 + 1e-30f));
																v1045 = (v990 + (((bitcast<f32>(v1047.z) * (v997 * v1048)) + ((bitcast<f32>(v1047.x) * (v995 * v1048)) + (bitcast<f32>(v1047.y) * (v996 * v1048)))) / v998));
																v1046 = v991;
															}
															if (v1046 == 0u) {
																v988 = v1045;
																break;
															}
															else {
																v986 = v1046;
																v987 = v1045;
																continue;
															}
														}
														v984 = (((v988 * 0.07957747f) * f32(i32(v973.y))) > 0.5f);
														v985 = false;
													}
													var v1049 = v984;
													if v985 {
														let v1050 = inverseSqrt(1.0927265f);
														let v1051 = (v1050 * 0.1373f);
														let v1052 = (v1050 * 0.2718f);
														let v1053 = (abs(v1052) < 0.7f);
														let v1054 = select(1f, 0f, v1053);
														let v1055 = select(0f, 1f, v1053);
														let v1056 = ((v1050 * v1055) - (v1052 * 0f));
														let v1057 = ((v1052 * v1054) - (v1051 * v1055));
														let v1058 = ((v1051 * 0f) - (v1050 * v1054));
														let v1059 = inverseSqrt((((v1058 * v1058) + ((v1056 * v1056) + (v1057 * v1057))) + 1e-30f));
														let v1060 = (v1059 * v1056);
														let v1061 = (v1059 * v1057);
														let v1062 = (v1059 * v1058);
														let v1063 = ((v1052 * v1061) - (v1050 * v1062));
														let v1064 = ((v1051 * v1062) - (v1052 * v1060));
														let v1065 = ((v1050 * v1060) - (v1051 * v1061));
														let v1066 = pool_[v968.x];
														let v1067 = pool_[v968.x + 1u];
														let v1068 = (v980 * 7.2833214f);
														let v1069 = (v976 * 3.6791756f);
														let v1070 = (v971 - v966);
														let v1071 = ((v970 - v965) * 7.2833214f);
														let v1072 = ((v972 - v967) * 3.6791756f);
														var v1073 = 0u;
														var v1074 = (max(max(min(v1068, v1071), min(v978, v1070)), max(min(v1069, v1072), 0f)) - (min(min(max(v1068, v1071), max(v978, v1070)), max(v1069, v1072)) * 1.0001f));
														var v1075 = ((v1066.w << 3u) | v1067.w);
														var v1076 = 0u;
														var v1077 = u32();
														loop {
															let v1078 = v1073;
															let v1079 = v1074;
															let v1080 = v1075;
															let v1081 = v1076;
															let v1082 = (v1079 < 1e-30f);
															let v1083 = (v1080 & 7u);
															var v1084 = v1080;
															var v1085 = v1081;
															var v1086 = v1082;
															var v1087 = v1083;
															if (v1082 & (v1083 == 0u)) {
																var v1088 = v1081;
																var v1089 = v1080;
																var v1090 = u32();
																var v1091 = bool();
																var v1092 = u32();
																var v1093 = u32();
																loop {
																	let v1094 = v1088;
																	let v1095 = v1089;
																	let v1096 = v968.x + (v1095 >> 3u) * 2u;
																	let v1097 = pool_[v1096];
																	let v1098 = pool_[v1096 + 1u];
																	let v1099 = (v1098.w | (v1097.w << 3u));
																	let v1100 = (bitcast<f32>(v1097.y) - v966);
																	let v1101 = ((bitcast<f32>(v1097.x) - v965) * 7.2833214f);
																	let v1102 = ((bitcast<f32>(v1097.z) - v967) * 3.6791756f);
																	let v1103 = (bitcast<f32>(v1098.y) - v966);
																	let v1104 = ((bitcast<f32>(v1098.x) - v965) * 7.2833214f);
																	let v1105 = ((bitcast<f32>(v1098.z) - v967) * 3.6791756f);
																	let v1106 = (max(max(min(v1101, v1104), min(v1100, v1103)), max(min(v1102, v1105), 0f)) - (min(min(max(v1101, v1104), max(v1100, v1103)), max(v1102, v1105)) * 1.0001f));
																	let v1107 = pool_[v1096 + 2u];
																	let v1108 = pool_[v1096 + 3u];
																	let v1109 = (v1108.w | (v1107.w << 3u));
																	let v1110 = (bitcast<f32>(v1107.y) - v966);
																	let v1111 = ((bitcast<f32>(v1107.x) - v965) * 7.2833214f);
																	let v1112 = ((bitcast<f32>(v1107.z) - v967) * 3.6791756f);
																	let v1113 = (bitcast<f32>(v1108.y) - v966);
																	let v1114 = ((bitcast<f32>(v1108.x) - v965) * 7.2833214f);
																	let v1115 = ((bitcast<f32>(v1108.z) - v967) * 3.6791756f);
																	let v1116 = (max(max(min(v1111, v1114), min(v1110, v1113)), max(min(v1112, v1115), 0f)) - (min(min(max(v1111, v1114), max(v1110, v1113)), max(v1112, v1115)) * 1.0001f));
																	let v1117 = (v1106 <= v1116);
																	let v1118 = select(v1106, v1116, v1117);
																	let v1119 = select(v1109, v1099, v1117);
																	let v1120 = select(v1116, v1106, v1117);
																	var v1121 = v1094;
																	if (v1118 < 1e-30f) {
																		stack[v1094 * 2u] = select(v1099, v1109, v1117);
																		stack[v1094 * 2u + 1u] = bitcast<u32>(v1118);
																		v1121 = (v1094 + 1u);
																	}
																	let v1122 = (v1120 < 1e-30f);
																	let v1123 = (v1119 & 7u);
																	if (!(v1122 & (v1123 == 0u))) {
																		v1090 = v1121;
																		v1091 = v1122;
																		v1092 = v1123;
																		v1093 = v1119;
																		break;
																	}
																	else {
																		v1088 = v1121;
																		v1089 = v1119;
																		continue;
																	}
																}
																v1084 = v1093;
																v1085 = v1090;
																v1086 = v1091;
																v1087 = v1092;
															}
															var v1124 = v1078;
															if (v1086 & (v1087 != 0u)) {
																let v1125 = (v1084 >> 3u);
																let v1126 = drains_[v69];
																var v1127 = 0u;
																var v1128 = v1078;
																var v1129 = u32();
																loop {
																	let v1130 = v1127;
																	let v1131 = v1128;
																	let v1132 = v1126.z + u32(i32(((v1130 + v1125) * 48u)) >> 4u);
																	let v1133 = pool_[v1132];
																	let v1134 = (bitcast<f32>(v1133.x) - v965);
																	let v1135 = (bitcast<f32>(v1133.y) - v966);
																	let v1136 = (bitcast<f32>(v1133.z) - v967);
																	let v1137 = (((v1060 * v1134) + (v1061 * v1135)) + (v1062 * v1136));
																	let v1138 = (((v1051 * v1134) + (v1050 * v1135)) + (v1052 * v1136));
																	let v1139 = (((v1063 * v1134) + (v1064 * v1135)) + (v1065 * v1136));
																	let v1140 = pool_[v1132 + 1u];
																	let v1141 = (bitcast<f32>(v1140.x) - v965);
																	let v1142 = (bitcast<f32>(v1140.y) - v966);
																	let v1143 = (bitcast<f32>(v1140.z) - v967);
																	let v1144 = (((v1060 * v1141) + (v1061 * v1142)) + (v1062 * v1143));
																	let v1145 = (((v1051 * v1141) + (v1050 * v1142)) + (v1052 * v1143));
																	let v1146 = (((v1063 * v1141) + (v1064 * v1142)) + (v1065 * v1143));
																	let v1147 = pool_[v1132 + 2u];
																	let v1148 = (bitcast<f32>(v1147.x) - v965);
																	let v1149 = (bitcast<f32>(v1147.y) - v966);
																	let v1150 = (bitcast<f32>(v1147.z) - v967);
																	let v1151 = (((v1060 * v1148) + (v1061 * v1149)) + (v1062 * v1150));
																	let v1152 = (((v1051 * v1148) + (v1050 * v1149)) + (v1052 * v1150));
																	let v1153 = (((v1063 * v1148) + (v1064 * v1149)) + (v1065 * v1150));
																	var v1154 = true;
																	if (!(v1137 > v1144)) {
																		v1154 = ((v1137 == v1144) & (v1139 > v1146));
																	}
																	let v1155 = (v1154 != ((select(v1139, v1146, v1154) * select(v1144, v1137, v1154)) > (select(v1137, v1144, v1154) * select(v1146, v1139, v1154))));
																	var v1156 = true;
																	if (!(v1144 > v1151)) {
																		v1156 = ((v1144 == v1151) & (v1146 > v1153));
																	}
																	var v1157 = v1131;
																	if (!(v1155 != (v1156 != ((select(v1146, v1153, v1156) * select(v1151, v1144, v1156)) > (select(v1144, v1151, v1156) * select(v1153, v1146, v1156)))))) {
																		var v1158 = true;
																		if (!(v1151 > v1137)) {
																			v1158 = ((v1151 == v1137) & (v1153 > v1139));
																		}
																		var v1159 = v1131;
																		if (!(v1155 != (v1158 != ((select(v1153, v1139, v1158) * select(v1137, v1151, v1158)) > (select(v1151, v1137, v1158) * select(v1139, v1153, v1158)))))) {
																			let v1160 = (v1144 - v1137);
																			let v1161 = (v1145 - v1138);
																			let v1162 = (v1146 - v1139);
																			let v1163 = (v1151 - v1137);
																			let v1164 = (v1152 - v1138);
																			let v1165 = (v1153 - v1139);
																			let v1166 = ((!(((v1139 * ((v1160 * v1164) - (v1161 * v1163))) + ((v1137 * ((v1161 * v1165) - (v1162 * v1164))) + (v1138 * ((v1162 * v1163) - (v1160 * v1165))))) > 0f)) != v1155);
																			v1159 = (select(0u, select(4294967295u, 1u, v1155), v1166) + v1131);
																		}
																		v1157 = v1159;
																	}
																	let v1167 = (v1130 + 1u);
																	if (v1167 == v1087) {
																		v1129 = v1157;
																		break;
																	}
																	else {
																		v1127 = v1167;
																		v1128 = v1157;
																		continue;
																	}
																}
																v1124 = v1129;
															}
															var v1168 = u32();
															var v1169 = u32();
															var v1170 = f32();
															var v1171 = true;
															if (v1085 != 0u) {
																let v1172 = (v1085 + 4294967295u);
																let v1173 = stack[v1172 * 2u];
																let v1174 = stack[v1172 * 2u + 1u];
																v1168 = v1172;
																v1169 = v1173;
																v1170 = bitcast<f32>(v1174);
																v1171 = false;
															}
															if v1171 {
																v1077 = v1124;
																break;
															}
															else {
																v1073 = v1124;
																v1074 = v1170;
																v1075 = v1169;
																v1076 = v1168;
																continue;
															}
														}
														v1049 = (i32((v1077 * v973.y)) > i32(0u));
													}
													v982 = v1049;
												}
												v974 = v982;
											}
											v961 = v974;
										}
										v920 = select(3e+38f, 1f, v961);
									}
									let v1175 = (v920 < v67);
									v71 = select(v66, v68, v1175);
									v72 = select(v67, v920, v1175);
								}
								let v1176 = (v68 + 1u);
								if (v1176 == v7) {
									v64 = v71;
									v65 = v72;
									break;
								}
								else {
									v61 = v71;
									v62 = v72;
									v63 = v1176;
									continue;
								}
							}
							v42 = (v64 << 4u);
							v43 = v65;
						}
						var v1177 = 1f;
						if (v43 <= 1f) {
							let v1178 = signature_[18u].z;
							let v1179 = v1178 * 4u + v38;
							let v1180 = v1179 + v42;
							atomicAdd(&counts_[v1180 + 1u], u32(1u));
							v1177 = v43;
						}
						v35 = v1177;
					}
					if (v8 != 0u) {
						let v1181 = signature_[17u].z;
						let v1182 = ((v34.w >> 24u) & 15u);
						let v1183 = (1u << v1182);
						let v1184 = (bitcast<f32>(signature_[0u].z) * 0.02f);
						let v1185 = (v1184 * 1e-06f);
						let v1186 = (v1184 * 2f);
						let v1187 = signature_[18u].z;
						let v1188 = v1187 * 4u + v1182;
						var v1189 = 0u;
						loop {
							let v1190 = v1189;
							let v1191 = v1181 + v1190 * 15u;
							let v1192 = sensors_[v1191 + 14u];
							if ((v1192.z & v1183) != 0u) {
								let v1193 = select(v1191 + 8u, v1191 + 11u, v9);
								let v1194 = sensors_[v1193 + 2u];
								let v1195 = sensors_[v1193 + 3u];
								let v1196 = (v29 - bitcast<f32>(v1194.w));
								let v1197 = (v30 - bitcast<f32>(v1195.x));
								let v1198 = (v31 - bitcast<f32>(v1195.y));
								let v1199 = sensors_[v1193];
								let v1200 = sensors_[v1193 + 1u];
								let v1201 = (((v1196 * bitcast<f32>(v1199.z)) + (v1197 * bitcast<f32>(v1199.w))) + (v1198 * bitcast<f32>(v1200.x)));
								let v1202 = (((v1196 * bitcast<f32>(v1200.y)) + (v1197 * bitcast<f32>(v1200.z))) + (v1198 * bitcast<f32>(v1200.w)));
								let v1203 = (((v1196 * bitcast<f32>(v1194.x)) + (v1197 * bitcast<f32>(v1194.y))) + (v1198 * bitcast<f32>(v1194.z)));
								let v1204 = sensors_[v1191 + 10u];
								let v1205 = sensors_[v1191 + 11u];
								let v1206 = (v18 - bitcast<f32>(v1204.w));
								let v1207 = (v19 - bitcast<f32>(v1205.x));
								let v1208 = (v20 - bitcast<f32>(v1205.y));
								let v1209 = sensors_[v1191 + 8u];
								let v1210 = sensors_[v1191 + 9u];
								let v1211 = (((v1206 * bitcast<f32>(v1209.z)) + (v1207 * bitcast<f32>(v1209.w))) + (v1208 * bitcast<f32>(v1210.x)));
								let v1212 = (((v1206 * bitcast<f32>(v1210.y)) + (v1207 * bitcast<f32>(v1210.z))) + (v1208 * bitcast<f32>(v1210.w)));
								let v1213 = (((v1206 * bitcast<f32>(v1204.x)) + (v1207 * bitcast<f32>(v1204.y))) + (v1208 * bitcast<f32>(v1204.z)));
								let v1214 = (v1211 - v1201);
								let v1215 = (v1212 - v1202);
								let v1216 = (v1213 - v1203);
								let v1217 = (v1185 + sqrt((((v1214 * v1214) + (v1215 * v1215)) + (v1216 * v1216))));
								let v1218 = sensors_[v1191 + 2u];
								let v1219 = (v1218.x != 5u);
								let v1220 = (v1201 * v1201);
								let v1221 = (v1203 * v1203);
								let v1222 = abs(sqrt((v1220 + v1221)));
								let v1223 = abs(v1202);
								let v1224 = abs(v1201);
								let v1225 = abs(v1203);
								let v1226 = sqrt(((v1220 + (v1202 * v1202)) + v1221));
								var v1227 = f32();
								var v1228 = 0f;
								var v1229 = 0u;
								var v1230 = bool();
								var v1231 = f32();
								loop {
									let v1232 = v1227;
									let v1233 = v1228;
									let v1234 = v1229;
									let v1235 = (v1217 * (1f - v1233));
									let v1236 = (v1201 + (v1214 * v1233));
									let v1237 = (v1202 + (v1215 * v1233));
									let v1238 = (v1203 + (v1216 * v1233));
									let v1239 = (v1186 + v1235);
									var v1240 = f32();
									var v1241 = true;
									if v1219 {
										let v1242 = sensors_[v1191 + 2u];
										let v1243 = bitcast<f32>(v1242.y);
										let v1244 = bitcast<f32>(v1242.z);
										let v1245 = bitcast<f32>(v1242.w);
										var v1246 = f32();
										var v1247 = false;
										var v1248 = true;
										if (i32(v1218.x) >= i32(2u)) {
											var v1249 = f32();
											var v1250 = false;
											var v1251 = true;
											if (i32(v1218.x) >= i32(3u)) {
												var v1252 = f32();
												var v1253 = true;
												if (v1218.x == 3u) {
													let v1254 = (v1237 - min(max(v1237, (v1243 - v1244)), (v1244 - v1243)));
													v1252 = (sqrt(((v1238 * v1238) + ((v1236 * v1236) + (v1254 * v1254)))) - v1243);
													v1253 = false;
												}
												v1249 = v1252;
												v1250 = v1253;
												v1251 = false;
											}
											var v1255 = v1249;
											if v1251 {
												let v1256 = (abs(sqrt(((v1236 * v1236) + (v1238 * v1238)))) - v1243);
												let v1257 = (abs(v1237) - v1244);
												let v1258 = max(v1256, 0f);
												let v1259 = max(v1257, 0f);
												let v1260 = sqrt(((v1258 * v1258) + (v1259 * v1259)));
												var v1261 = v1260;
												if (!(v1260 > 1e-12f)) {
													v1261 = select(v1257, select((-1e+30f), v1256, (v1256 >= (-1e+30f))), ((!(v1257 >= v1256)) | (!(v1257 >= (-1e+30f)))));
												}
												v1255 = v1261;
											}
											v1246 = v1255;
											v1247 = v1250;
											v1248 = false;
										}
										var v1262 = v1246;
										var v1263 = false;
										var v1264 = v1247;
										if v1248 {
											var v1265 = f32();
											var v1266 = true;
											if (i32(v1218.x) >= i32(1u)) {
												let v1267 = (abs(v1236) - v1243);
												let v1268 = (abs(v1237) - v1244);
												let v1269 = (abs(v1238) - v1245);
												let v1270 = max(v1267, 0f);
												let v1271 = max(v1268, 0f);
												let v1272 = max(v1269, 0f);
												let v1273 = sqrt((((v1270 * v1270) + (v1271 * v1271)) + (v1272 * v1272)));
												var v1274 = v1273;
												if (!(v1273 > 1e-12f)) {
													v1274 = select(v1268, select(v1269, v1267, (v1267 >= v1269)), select((!(v1268 >= v1269)), true, (!(v1268 >= v1267))));
												}
												v1265 = v1274;
												v1266 = false;
											}
											var v1275 = false;
											var v1276 = v1247;
											if v1266 {
												v1275 = true;
												v1276 = (v1218.x != 0u);
											}
											v1262 = v1265;
											v1263 = v1275;
											v1264 = v1276;
										}
										var v1277 = v1262;
										var v1278 = v1263;
										if v1264 {
											v1277 = (((v1236 * v1243) + (v1237 * v1244)) + (v1238 * v1245));
											v1278 = false;
										}
										var v1279 = v1277;
										if v1278 {
											v1279 = (sqrt(((v1238 * v1238) + ((v1236 * v1236) + (v1237 * v1237)))) - v1243);
										}
										v1240 = v1279;
										v1241 = false;
									}
									var v1280 = v1240;
									if v1241 {
										let v1281 = sensors_[v1191 + 3u];
										let v1282 = bitcast<f32>(v1281.x);
										let v1283 = bitcast<f32>(v1281.y);
										let v1284 = bitcast<f32>(v1281.z);
										let v1285 = bitcast<f32>(v1281.w);
										let v1286 = sensors_[v1191 + 4u];
										let v1287 = bitcast<f32>(v1286.x);
										let v1288 = bitcast<f32>(v1286.y);
										let v1289 = bitcast<f32>(v1286.z);
										let v1290 = bitcast<f32>(v1286.w);
										let v1291 = sensors_[v1191 + 5u];
										let v1292 = bitcast<f32>(v1291.x);
										let v1293 = sensors_[v1191 + 7u];
										let v1294 = bitcast<f32>(v1293.z);
										let v1295 = bitcast<f32>(v1293.w);
										let v1296 = sensors_[v1191 + 8u];
										let v1297 = bitcast<f32>(v1296.x);
										let v1298 = sensors_[v1191 + 6u];
										let v1299 = ((v1238 * bitcast<f32>(v1298.w)) + ((v1237 * bitcast<f32>(v1298.x)) + (v1236 * bitcast<f32>(v1291.y))));
										let v1300 = ((v1238 * bitcast<f32>(v1293.x)) + ((v1237 * bitcast<f32>(v1298.y)) + (v1236 * bitcast<f32>(v1291.z))));
										let v1301 = ((v1238 * bitcast<f32>(v1293.y)) + ((v1237 * bitcast<f32>(v1298.z)) + (v1236 * bitcast<f32>(v1291.w))));
										let v1302 = sensors_[v1191];
										let v1303 = pool_[v1302.x];
										let v1304 = pool_[v1302.x + 1u];
										let v1305 = (v1294 * max(max((bitcast<f32>(v1303.x) - v1299), ((v1299 - bitcast<f32>(v1304.x)) + 0f)), 0f));
										let v1306 = (v1295 * max(max((bitcast<f32>(v1303.y) - v1300), ((v1300 - bitcast<f32>(v1304.y)) + 0f)), 0f));
										let v1307 = (v1297 * max(max((bitcast<f32>(v1303.z) - v1301), ((v1301 - bitcast<f32>(v1304.z)) + 0f)), 0f));
										var v1308 = false;
										var v1309 = (v1239 * v1239);
										var v1310 = false;
										var v1311 = (((v1305 * v1305) + (v1306 * v1306)) + (v1307 * v1307));
										var v1312 = (v1304.w | (v1303.w << 3u));
										var v1313 = 3e+38f;
										var v1314 = 0u;
										var v1315 = bool();
										var v1316 = f32();
										var v1317 = bool();
										var v1318 = f32();
										loop {
											let v1319 = v1308;
											let v1320 = v1309;
											let v1321 = v1310;
											let v1322 = v1311;
											let v1323 = v1312;
											let v1324 = v1313;
											let v1325 = v1314;
											let v1326 = (v1322 < v1320);
											let v1327 = (v1323 & 7u);
											var v1328 = v1322;
											var v1329 = v1323;
											var v1330 = v1324;
											var v1331 = v1325;
											var v1332 = v1326;
											var v1333 = v1327;
											if (v1326 & (v1327 == 0u)) {
												var v1334 = v1325;
												var v1335 = v1324;
												var v1336 = v1323;
												var v1337 = f32();
												var v1338 = u32();
												var v1339 = bool();
												var v1340 = u32();
												var v1341 = u32();
												var v1342 = f32();
												loop {
													let v1343 = v1334;
													let v1344 = v1335;
													let v1345 = v1336;
													let v1346 = v1302.x + (v1345 >> 3u) * 2u;
													let v1347 = pool_[v1346];
													let v1348 = pool_[v1346 + 1u];
													let v1349 = (v1348.w | (v1347.w << 3u));
													let v1350 = (v1294 * max(max((bitcast<f32>(v1347.x) - v1299), ((v1299 - bitcast<f32>(v1348.x)) + 0f)), 0f));
													let v1351 = (v1295 * max(max((bitcast<f32>(v1347.y) - v1300), ((v1300 - bitcast<f32>(v1348.y)) + 0f)), 0f));
													let v1352 = (v1297 * max(max((bitcast<f32>(v1347.z) - v1301), ((v1301 - bitcast<f32>(v1348.z)) + 0f)), 0f));
													let v1353 = (((v1350 * v1350) + (v1351 * v1351)) + (v1352 * v1352));
													let v1354 = pool_[v1346 + 2u];
													let v1355 = pool_[v1346 + 3u];
													let v1356 = (v1355.w | (v1354.w << 3u));
													let v1357 = (v1294 * max(max((bitcast<f32>(v1354.x) - v1299), ((v1299 - bitcast<f32>(v1355.x)) + 0f)), 0f));
													let v1358 = (v1295 * max(max((bitcast<f32>(v1354.y) - v1300), ((v1300 - bitcast<f32>(v1355.y)) + 0f)), 0f));
													let v1359 = (v1297 * max(max((bitcast<f32>(v1354.z) - v1301), ((v1301 - bitcast<f32>(v1355.z)) + 0f)), 0f));
													let v1360 = (((v1357 * v1357) + (v1358 * v1358)) + (v1359 * v1359));
													let v1361 = (v1353 <= v1360);
													let v1362 = select(v1353, v1360, v1361);
													let v1363 = select(v1356, v1349, v1361);
													let v1364 = select(v1360, v1353, v1361);
													var v1365 = f32();
													var v1366 = true;
													if (!(v1362 < v1320)) {
														v1365 = min(v1362, v1344);
														v1366 = false;
													}
													var v1367 = v1365;
													var v1368 = v1343;
													if v1366 {
														stack[v1343 * 2u] = select(v1349, v1356, v1361);
														stack[v1343 * 2u + 1u] = bitcast<u32>(v1362);
														v1367 = v1344;
														v1368 = (v1343 + 1u);
													}
													let v1369 = (v1364 < v1320);
													let v1370 = (v1363 & 7u);
													if (!(v1369 & (v1370 == 0u))) {
														v1337 = v1367;
														v1338 = v1368;
														v1339 = v1369;
														v1340 = v1370;
														v1341 = v1363;
														v1342 = v1364;
														break;
													}
													else {
														v1334 = v1368;
														v1335 = v1367;
														v1336 = v1363;
														continue;
													}
												}
												v1328 = v1342;
												v1329 = v1341;
												v1330 = v1337;
												v1331 = v1338;
												v1332 = v1339;
												v1333 = v1340;
											}
											var v1371 = f32();
											var v1372 = true;
											if (!v1332) {
												v1371 = min(v1328, v1330);
												v1372 = false;
											}
											var v1373 = v1319;
											var v1374 = v1320;
											var v1375 = v1321;
											var v1376 = v1371;
											if v1372 {
												var v1377 = v1321;
												var v1378 = v1320;
												var v1379 = v1319;
												if (v1333 != 0u) {
													let v1380 = (v1329 >> 3u);
													let v1381 = sensors_[v1191];
													var v1382 = 0u;
													var v1383 = v1320;
													var v1384 = v1319;
													var v1385 = bool();
													var v1386 = f32();
													loop {
														let v1387 = v1382;
														let v1388 = v1383;
														let v1389 = v1384;
														let v1390 = v1381.z + u32(i32(((v1387 + v1380) * 48u)) >> 4u);
														let v1391 = pool_[v1390];
														let v1392 = (bitcast<f32>(v1391.x) - v1299);
														let v1393 = (bitcast<f32>(v1391.y) - v1300);
														let v1394 = (bitcast<f32>(v1391.z) - v1301);
														let v1395 = pool_[v1390 + 1u];
														let v1396 = (bitcast<f32>(v1395.x) - v1299);
														let v1397 = (bitcast<f32>(v1395.y) - v1300);
														let v1398 = (bitcast<f32>(v1395.z) - v1301);
														let v1399 = pool_[v1390 + 2u];
														let v1400 = (bitcast<f32>(v1399.x) - v1299);
														let v1401 = (bitcast<f32>(v1399.y) - v1300);
														let v1402 = (bitcast<f32>(v1399.z) - v1301);
														let v1403 = (v1294 * max(max(min(min(v1392, v1396), v1400), (0f - max(max(v1392, v1396), v1400))), 0f));
														let v1404 = (v1295 * max(max(min(min(v1393, v1397), v1401), (0f - max(max(v1393, v1397), v1401))), 0f));
														let v1405 = (v1297 * max(max(min(min(v1394, v1398), v1402), (0f - max(max(v1394, v1398), v1402))), 0f));
														var v1406 = v1389;
														var v1407 = v1388;
														if (!((((v1403 * v1403) + (v1404 * v1404)) + (v1405 * v1405)) >= v1388)) {
															let v1408 = (((v1282 * v1392) + (v1285 * v1393)) + (v1289 * v1394));
															let v1409 = (((v1283 * v1392) + (v1287 * v1393)) + (v1290 * v1394));
															let v1410 = (((v1284 * v1392) + (v1288 * v1393)) + (v1292 * v1394));
															let v1411 = (((v1282 * v1396) + (v1285 * v1397)) + (v1289 * v1398));
															let v1412 = (((v1283 * v1396) + (v1287 * v1397)) + (v1290 * v1398));
															let v1413 = (((v1284 * v1396) + (v1288 * v1397)) + (v1292 * v1398));
															let v1414 = (((v1282 * v1400) + (v1285 * v1401)) + (v1289 * v1402));
															let v1415 = (((v1283 * v1400) + (v1287 * v1401)) + (v1290 * v1402));
															let v1416 = (((v1284 * v1400) + (v1288 * v1401)) + (v1292 * v1402));
															let v1417 = (v1411 - v1408);
															let v1418 = (v1412 - v1409);
															let v1419 = (v1413 - v1410);
															let v1420 = (v1414 - v1411);
															let v1421 = (v1415 - v1412);
															let v1422 = (v1416 - v1413);
															let v1423 = (v1408 - v1414);
															let v1424 = (v1409 - v1415);
															let v1425 = (v1410 - v1416);
															let v1426 = ((v1418 * v1422) - (v1419 * v1421));
															let v1427 = ((v1419 * v1420) - (v1417 * v1422));
															let v1428 = ((v1417 * v1421) - (v1418 * v1420));
															let v1429 = inverseSqrt((((v1428 * v1428) + ((v1426 * v1426) + (v1427 * v1427))) + 1e-30f));
															let v1430 = (v1426 * v1429);
															let v1431 = (v1427 * v1429);
															let v1432 = (v1428 * v1429);
															let v1433 = ((v1410 * v1432) + ((v1408 * v1430) + (v1409 * v1431)));
															let v1434 = (-v1433);
															var v1435 = v1388;
															var v1436 = v1389;
															if (!((v1433 * v1433) >= v1388)) {
																let v1437 = ((((((v1408 * v1418) - (v1409 * v1417)) * v1432) + ((((v1409 * v1419) - (v1410 * v1418)) * v1430) + (((v1410 * v1417) - (v1408 * v1419)) * v1431))) > 0f) & (((((v1411 * v1421) - (v1412 * v1420)) * v1432) + ((((v1412 * v1422) - (v1413 * v1421)) * v1430) + (((v1413 * v1420) - (v1411 * v1422)) * v1431))) > 0f));
																let v1438 = ((((((v1414 * v1424) - (v1415 * v1423)) * v1432) + ((((v1415 * v1425) - (v1416 * v1424)) * v1430) + (((v1416 * v1423) - (v1414 * v1425)) * v1431))) > 0f) & v1437);
																var v1439 = f32();
																var v1440 = f32();
																var v1441 = f32();
																var v1442 = false;
																var v1443 = true;
																if (!v1438) {
																	let v1444 = min(max(((-((v1410 * v1419) + ((v1408 * v1417) + (v1409 * v1418)))) / ((v1419 * v1419) + ((v1417 * v1417) + (v1418 * v1418)))), 0f), 1f);
																	let v1445 = (v1408 + (v1417 * v1444));
																	let v1446 = (v1409 + (v1418 * v1444));
																	let v1447 = (v1410 + (v1419 * v1444));
																	let v1448 = min(max(((-((v1413 * v1422) + ((v1411 * v1420) + (v1412 * v1421)))) / ((v1422 * v1422) + ((v1420 * v1420) + (v1421 * v1421)))), 0f), 1f);
																	let v1449 = (v1411 + (v1420 * v1448));
																	let v1450 = (v1412 + (v1421 * v1448));
																	let v1451 = (v1413 + (v1422 * v1448));
																	let v1452 = (((v1447 * v1447) + ((v1445 * v1445) + (v1446 * v1446))) < ((v1451 * v1451) + ((v1449 * v1449) + (v1450 * v1450))));
																	let v1453 = select(v1449, v1445, v1452);
																	let v1454 = select(v1450, v1446, v1452);
																	let v1455 = select(v1451, v1447, v1452);
																	let v1456 = min(max(((-((v1416 * v1425) + ((v1414 * v1423) + (v1415 * v1424)))) / ((v1425 * v1425) + ((v1423 * v1423) + (v1424 * v1424)))), 0f), 1f);
																	let v1457 = (v1414 + (v1423 * v1456));
																	let v1458 = (v1415 + (v1424 * v1456));
																	let v1459 = (v1416 + (v1425 * v1456));
																	let v1460 = (((v1455 * v1455) + ((v1453 * v1453) + (v1454 * v1454))) < ((v1459 * v1459) + ((v1457 * v1457) + (v1458 * v1458))));
																	let v1461 = select(v1457, v1453, v1460);
																	let v1462 = select(v1458, v1454, v1460);
																	let v1463 = select(v1459, v1455, v1460);
																	v1439 = (-v1463);
																	v1440 = (-v1462);
																	v1441 = (-v1461);
																	v1442 = (((v1463 * v1463) + ((v1461 * v1461) + (v1462 * v1462))) < v1388);
																	v1443 = false;
																}
																var v1464 = v1439;
																var v1465 = v1440;
																var v1466 = v1441;
																var v1467 = v1442;
																if v1443 {
																	v1464 = (v1432 * v1434);
																	v1465 = (v1431 * v1434);
																	v1466 = (v1430 * v1434);
																	v1467 = true;
																}
																var v1468 = v1388;
																var v1469 = v1389;
																if v1467 {
																	v1468 = (((v1466 * v1466) + (v1465 * v1465)) + (v1464 * v1464));
																	v1469 = true;
																}
																v1435 = v1468;
																v1436 = v1469;
															}
															v1406 = v1436;
															v1407 = v1435;
														}
														let v1470 = (v1387 + 1u);
														if (v1470 == v1333) {
															v1385 = v1406;
															v1386 = v1407;
															break;
														}
														else {
															v1382 = v1470;
															v1383 = v1407;
															v1384 = v1406;
															continue;
														}
													}
													v1377 = true;
													v1378 = v1386;
													v1379 = v1385;
												}
												v1373 = v1379;
												v1374 = v1378;
												v1375 = v1377;
												v1376 = v1330;
											}
											var v1471 = u32();
											var v1472 = u32();
											var v1473 = f32();
											var v1474 = true;
											if (v1331 != 0u) {
												let v1475 = (v1331 + 4294967295u);
												let v1476 = stack[v1475 * 2u];
												let v1477 = stack[v1475 * 2u + 1u];
												v1471 = v1475;
												v1472 = v1476;
												v1473 = bitcast<f32>(v1477);
												v1474 = false;
											}
											if v1474 {
												v1315 = v1373;
												v1316 = v1374;
												v1317 = v1375;
												v1318 = v1376;
												break;
											}
											else {
												v1308 = v1373;
												v1309 = v1374;
												v1310 = v1375;
												v1311 = v1473;
												v1312 = v1472;
												v1313 = v1376;
												v1314 = v1471;
												continue;
											}
										}
										v1280 = select(select(max(sqrt(v1318), v1239), v1239, v1317), sqrt(v1316), v1315);
									}
									var v1478 = f32();
									var v1479 = f32();
									var v1480 = bool();
									var v1481 = true;
									if (!(v1280 < v1184)) {
										var v1482 = 3e+38f;
										var v1483 = v1233;
										var v1484 = false;
										if (!select((v1233 == 1f), true, ((v1280 - v1184) > v1235))) {
											v1482 = v1232;
											v1483 = min((v1233 + (v1280 / v1217)), 1f);
											v1484 = true;
										}
										v1478 = v1482;
										v1479 = v1483;
										v1480 = v1484;
										v1481 = false;
									}
									var v1485 = v1480;
									var v1486 = v1479;
									var v1487 = v1478;
									if v1481 {
										var v1488 = 3e+38f;
										if (v1234 != 0u) {
											var v1489 = bool();
											var v1490 = true;
											if v1219 {
												let v1491 = sensors_[v1191 + 2u];
												let v1492 = bitcast<f32>(v1491.y);
												let v1493 = bitcast<f32>(v1491.z);
												let v1494 = bitcast<f32>(v1491.w);
												var v1495 = f32();
												var v1496 = false;
												var v1497 = true;
												if (i32(v1218.x) >= i32(2u)) {
													var v1498 = f32();
													var v1499 = false;
													var v1500 = true;
													if (i32(v1218.x) >= i32(3u)) {
														var v1501 = f32();
														var v1502 = true;
														if (v1218.x == 3u) {
															let v1503 = (v1202 - min(max(v1202, (v1492 - v1493)), (v1493 - v1492)));
															v1501 = (sqrt((v1221 + (v1220 + (v1503 * v1503)))) - v1492);
															v1502 = false;
														}
														v1498 = v1501;
														v1499 = v1502;
														v1500 = false;
													}
													var v1504 = v1498;
													if v1500 {
														let v1505 = (v1222 - v1492);
														let v1506 = (v1223 - v1493);
														let v1507 = max(v1505, 0f);
														let v1508 = max(v1506, 0f);
														let v1509 = sqrt(((v1507 * v1507) + (v1508 * v1508)));
														var v1510 = v1509;
														if (!(v1509 > 1e-12f)) {
															v1510 = select(v1506, select((-1e+30f), v1505, (v1505 >= (-1e+30f))), ((!(v1506 >= v1505)) | (!(v1506 >= (-1e+30f)))));
														}
														v1504 = v1510;
													}
													v1495 = v1504;
													v1496 = v1499;
													v1497 = false;
												}
												var v1511 = v1495;
												var v1512 = false;
												var v1513 = v1496;
												if v1497 {
													var v1514 = f32();
													var v1515 = true;
													if (i32(v1218.x) >= i32(1u)) {
														let v1516 = (v1224 - v1492);
														let v1517 = (v1223 - v1493);
														let v1518 = (v1225 - v1494);
														let v1519 = max(v1516, 0f);
														let v1520 = max(v1517, 0f);
														let v1521 = max(v1518, 0f);
														let v1522 = sqrt((((v1519 * v1519) + (v1520 * v1520)) + (v1521 * v1521)));
														var v1523 = v1522;
														if (!(v1522 > 1e-12f)) {
															v1523 = select(v1517, select(v1518, v1516, (v1516 >= v1518)), select((!(v1517 >= v1518)), true, (!(v1517 >= v1516))));
														}
														v1514 = v1523;
														v1515 = false;
													}
													var v1524 = false;
													var v1525 = v1496;
													if v1515 {
														v1524 = true;
														v1525 = (v1218.x != 0u);
													}
													v1511 = v1514;
													v1512 = v1524;
													v1513 = v1525;
												}
												var v1526 = v1511;
												var v1527 = v1512;
												if v1513 {
													v1526 = (((v1201 * v1492) + (v1202 * v1493)) + (v1203 * v1494));
													v1527 = false;
												}
												var v1528 = v1526;
												if v1527 {
													v1528 = (v1226 - v1492);
												}
												v1489 = (v1528 <= 0f);
												v1490 = false;
											}
											var v1529 = v1489;
											if v1490 {
												let v1530 = sensors_[v1191 + 5u];
												let v1531 = sensors_[v1191 + 6u];
												let v1532 = sensors_[v1191 + 7u];
												let v1533 = (((v1201 * bitcast<f32>(v1530.y)) + (v1202 * bitcast<f32>(v1531.x))) + (v1203 * bitcast<f32>(v1531.w)));
												let v1534 = (((v1201 * bitcast<f32>(v1530.z)) + (v1202 * bitcast<f32>(v1531.y))) + (v1203 * bitcast<f32>(v1532.x)));
												let v1535 = (((v1201 * bitcast<f32>(v1530.w)) + (v1202 * bitcast<f32>(v1531.z))) + (v1203 * bitcast<f32>(v1532.y)));
												let v1536 = sensors_[v1191];
												let v1537 = pool_[v1536.x + 1u];
												let v1538 = bitcast<f32>(v1537.x);
												let v1539 = bitcast<f32>(v1537.y);
												let v1540 = bitcast<f32>(v1537.z);
												let v1541 = sensors_[v1191 + 8u];
												var v1542 = false;
												if (v1541.y != 0u) {
													let v1543 = pool_[v1536.x];
													let v1544 = (bitcast<f32>(v1543.z) - v1535);
													let v1545 = max(max(v1544, (v1535 - v1540)), 0f);
													let v1546 = (bitcast<f32>(v1543.y) - v1534);
													let v1547 = max(max(v1546, (v1534 - v1539)), 0f);
													let v1548 = (bitcast<f32>(v1543.x) - v1533);
													let v1549 = max(max(v1548, (v1533 - v1538)), 0f);
													var v1550 = false;
													if (!(((v1545 * v1545) + ((v1547 * v1547) + (v1549 * v1549))) > 0f)) {
														let v1551 = sensors_[v1191 + 1u];
														var v1552 = bool();
														var v1553 = true;
														if (v1551.z != 0u) {
															stack[0u] = 0u;
															var v1554 = 1u;
															var v1555 = 0f;
															var v1556 = f32();
															loop {
																let v1557 = v1554;
																let v1558 = v1555;
																let v1559 = (v1557 + 4294967295u);
																let v1560 = stack[v1559];
																let v1561 = v1551.z + v1560 * 2u;
																let v1562 = pool_[v1561];
																let v1563 = (bitcast<f32>(v1562.x) - v1533);
																let v1564 = (bitcast<f32>(v1562.y) - v1534);
																let v1565 = (bitcast<f32>(v1562.z) - v1535);
																let v1566 = (((v1563 * v1563) + (v1564 * v1564)) + (v1565 * v1565));
																var v1567 = u32();
																var v1568 = f32();
																var v1569 = true;
																if (!(v1566 > bitcast<f32>(v1562.w))) {
																	let v1570 = v1536.x + v1560 * 2u;
																	let v1571 = pool_[v1570];
																	let v1572 = pool_[v1570 + 1u];
																	var v1573 = v1559;
																	if (v1572.w == 0u) {
																		stack[v1559] = v1571.w;
																		stack[v1557] = (v1571.w + 1u);
																		v1573 = (v1557 + 1u);
																	}
																	let v1574 = (v1571.w * 3u);
																	let v1575 = ((v1572.w + v1571.w) * 3u);
																	var v1576 = v1558;
																	if (v1574 < v1575) {
																		let v1577 = sensors_[v1191];
																		var v1578 = v1558;
																		var v1579 = v1574;
																		var v1580 = f32();
																		loop {
																			let v1581 = v1578;
																			let v1582 = v1579;
																			let v1583 = v1577.z + v1582;
																			let v1584 = pool_[v1583];
																			let v1585 = (bitcast<f32>(v1584.x) - v1533);
																			let v1586 = (bitcast<f32>(v1584.y) - v1534);
																			let v1587 = (bitcast<f32>(v1584.z) - v1535);
																			let v1588 = inverseSqrt(((((v1585 * v1585) + (v1586 * v1586)) + (v1587 * v1587)) + 1e-30f));
																			let v1589 = (v1585 * v1588);
																			let v1590 = (v1586 * v1588);
																			let v1591 = (v1587 * v1588);
																			let v1592 = pool_[v1583 + 1u];
																			let v1593 = (bitcast<f32>(v1592.x) - v1533);
																			let v1594 = (bitcast<f32>(v1592.y) - v1534);
																			let v1595 = (bitcast<f32>(v1592.z) - v1535);
																			let v1596 = inverseSqrt(((((v1593 * v1593) + (v1594 * v1594)) + (v1595 * v1595)) + 1e-30f));
																			let v1597 = (v1593 * v1596);
																			let v1598 = (v1594 * v1596);
																			let v1599 = (v1595 * v1596);
																			let v1600 = pool_[v1583 + 2u];
																			let v1601 = (bitcast<f32>(v1600.x) - v1533);
																			let v1602 = (bitcast<f32>(v1600.y) - v1534);
																			let v1603 = (bitcast<f32>(v1600.z) - v1535);
																			let v1604 = inverseSqrt(((((v1601 * v1601) + (v1602 * v1602)) + (v1603 * v1603)) + 1e-30f));
																			let v1605 = (v1601 * v1604);
																			let v1606 = (v1602 * v1604);
																			let v1607 = (v1603 * v1604);
																			let v1608 = ((v1591 * ((v1597 * v1606) - (v1598 * v1605))) + ((v1589 * ((v1598 * v1607) - (v1599 * v1606))) + (v1590 * ((v1599 * v1605) - (v1597 * v1607)))));
																			let v1609 = (((v1591 * v1607) + ((v1589 * v1605) + (v1590 * v1606))) + ((((v1591 * v1599) + ((v1589 * v1597) + (v1590 * v1598))) + 1f) + ((v1599 * v1607) + ((v1597 * v1605) + (v1598 * v1606)))));
																			var v1610 = 0f;
																			if (!((v1608 == 0f) & (v1609 >= 0f))) {
																				v1610 = (atan2(v1608, v1609) * 2f);
																			}
																			let v1611 = (v1581 + v1610);
																			let v1612 = (v1582 + 3u);
																			if (v1612 >= v1575) {
																				v1580 = v1611;
																				break;
																			}
																			else {
																				v1578 = v1611;
																				v1579 = v1612;
																				continue;
																			}
																		}
																		v1576 = v1580;
																	}
																	v1567 = v1573;
																	v1568 = v1576;
																	v1569 = false;
																}
																var v1613 = v1568;
																var v1614 = v1567;
																if v1569 {
																	let v1615 = pool_[v1561 + 1u];
																	let v1616 = inverseSqrt((v1566 + 1e-30f));
																	v1613 = (v1558 + (((bitcast<f32>(v1615.z) * (v1565 * v1616)) + ((bitcast<f32>(v1615.x) * (v1563 * v1616)) + (bitcast<f32>(v1615.y) * (v1564 * v1616)))) / v1566));
																	v1614 = v1559;
																}
																if (v1614 == 0u) {
																	v1556 = v1613;
																	break;
																}
																else {
																	v1554 = v1614;
																	v1555 = v1613;
																	continue;
																}
															}
															v1552 = (((v1556 * 0.07957747f) * f32(i32(v1541.y))) > 0.5f);
															v1553 = false;
														}
														var v1617 = v1552;
														if v1553 {
															let v1618 = inverseSqrt(1.0927265f);
															let v1619 = (v1618 * 0.1373f);
															let v1620 = (v1618 * 0.2718f);
															let v1621 = (abs(v1620) < 0.7f);
															let v1622 = select(1f, 0f, v1621);
															let v1623 = select(0f, 1f, v1621);
															let v1624 = ((v1618 * v1623) - (v1620 * 0f));
															let v1625 = ((v1620 * v1622) - (v1619 * v1623));
															let v1626 = ((v1619 * 0f) - (v1618 * v1622));
															let v1627 = inverseSqrt((((v1626 * v1626) + ((v1624 * v1624) + (v1625 * v1625))) + 1e-30f));
															let v1628 = (v1627 * v1624);
															let v1629 = (v1627 * v1625);
															let v1630 = (v1627 * v1626);
															let v1631 = ((v1620 * v1629) - (v1618 * v1630));
															let v1632 = ((v1619 * v1630) - (v1620 * v1628));
															let v1633 = ((v1618 * v1628) - (v1619 * v1629));
															let v1634 = pool_[v1536.x];
															let v1635 = pool_[v1536.x + 1u];
															let v1636 = (v1548 * 7.2833214f);
															let v1637 = (v1544 * 3.6791756f);
															let v1638 = (v1539 - v1534);
															let v1639 = ((v1538 - v1533) * 7.2833214f);
															let v1640 = ((v1540 - v1535) * 3.6791756f);
															var v1641 = 0u;
															var v1642 = (max(max(min(v1636, v1639), min(v1546, v1638)), max(min(v1637, v1640), 0f)) - (min(min(max(v1636, v1639), max(v1546, v1638)), max(v1637, v1640)) * 1.0001f));
															var v1643 = ((v1634.w << 3u) | v1635.w);
															var v1644 = 0u;
															var v1645 = u32();
															loop {
																let v1646 = v1641;
																let v1647 = v1642;
																let v1648 = v1643;
																let v1649 = v1644;
																let v1650 = (v1647 < 1e-30f);
																let v1651 = (v1648 & 7u);
																var v1652 = v1648;
																var v1653 = v1649;
																var v1654 = v1650;
																var v1655 = v1651;
																if (v1650 & (v1651 == 0u)) {
																	var v1656 = v1649;
																	var v1657 = v1648;
																	var v1658 = u32();
																	var v1659 = bool();
																	var v1660 = u32();
																	var v1661 = u32();
																	loop {
																		let v1662 = v1656;
																		let v1663 = v1657;
																		let v1664 = v1536.x + (v1663 >> 3u) * 2u;
																		let v1665 = pool_[v1664];
																		let v1666 = pool_[v1664 + 1u];
																		let v1667 = (v1666.w | (v1665.w << 3u));
																		let v1668 = (bitcast<f32>(v1665.y) - v1534);
																		let v1669 = ((bitcast<f32>(v1665.x) - v1533) * 7.2833214f);
																		let v1670 = ((bitcast<f32>(v1665.z) - v1535) * 3.6791756f);
																		let v1671 = (bitcast<f32>(v1666.y) - v1534);
																		let v1672 = ((bitcast<f32>(v1666.x) - v1533) * 7.2833214f);
																		let v1673 = ((bitcast<f32>(v1666.z) - v1535) * 3.6791756f);
																		let v1674 = (max(max(min(v1669, v1672), min(v1668, v1671)), max(min(v1670, v1673), 0f)) - (min(min(max(v1669, v1672), max(v1668, v1671)), max(v1670, v1673)) * 1.0001f));
																		let v1675 = pool_[v1664 + 2u];
																		let v1676 = pool_[v1664 + 3u];
																		let v1677 = (v1676.w | (v1675.w << 3u));
																		let v1678 = (bitcast<f32>(v1675.y) - v1534);
																		let v1679 = ((bitcast<f32>(v1675.x) - v1533) * 7.2833214f);
																		let v1680 = ((bitcast<f32>(v1675.z) - v1535) * 3.6791756f);
																		let v1681 = (bitcast<f32>(v1676.y) - v1534);
																		let v1682 = ((bitcast<f32>(v1676.x) - v1533) * 7.2833214f);
																		let v1683 = ((bitcast<f32>(v1676.z) - v1535) * 3.6791756f);
																		let v1684 = (max(max(min(v1679, v1682), min(v1678, v1681)), max(min(v1680, v1683), 0f)) - (min(min(max(v1679, v1682), max(v1678, v1681)), max(v1680, v1683)) * 1.0001f));
																		let v1685 = (v1674 <= v1684);
																		let v1686 = select(v1674, v1684, v1685);
																		let v1687 = select(v1677, v1667, v1685);
																		let v1688 = select(v1684, v1674, v1685);
																		var v1689 = v1662;
																		if (v1686 < 1e-30f) {
																			stack[v1662 * 2u] = select(v1667, v1677, v1685);
																			stack[v1662 * 2u + 1u] = bitcast<u32>(v1686);
																			v1689 = (v1662 + 1u);
																		}
																		let v1690 = (v1688 < 1e-30f);
																		let v1691 = (v1687 & 7u);
																		if (!(v1690 & (v1691 == 0u))) {
																			v1658 = v1689;
																			v1659 = v1690;
																			v1660 = v1691;
																			v1661 = v1687;
																			break;
																		}
																		else {
																			v1656 = v1689;
																			v1657 = v1687;
																			continue;
																		}
																	}
																	v1652 = v1661;
																	v1653 = v1658;
																	v1654 = v1659;
																	v1655 = v1660;
																}
																var v1692 = v1646;
																if (v1654 & (v1655 != 0u)) {
																	let v1693 = (v1652 >> 3u);
																	let v1694 = sensors_[v1191];
																	var v1695 = 0u;
																	var v1696 = v1646;
																	var v1697 = u32();
																	loop {
																		let v1698 = v1695;
																		let v1699 = v1696;
																		let v1700 = v1694.z + u32(i32(((v1698 + v1693) * 48u)) >> 4u);
																		let v1701 = pool_[v1700];
																		let v1702 = (bitcast<f32>(v1701.x) - v1533);
																		let v1703 = (bitcast<f32>(v1701.y) - v1534);
																		let v1704 = (bitcast<f32>(v1701.z) - v1535);
																		let v1705 = (((v1628 * v1702) + (v1629 * v1703)) + (v1630 * v1704));
																		let v1706 = (((v1619 * v1702) + (v1618 * v1703)) + (v1620 * v1704));
																		let v1707 = (((v1631 * v1702) + (v1632 * v1703)) + (v1633 * v1704));
																		let v1708 = pool_[v1700 + 1u];
																		let v1709 = (bitcast<f32>(v1708.x) - v1533);
																		let v1710 = (bitcast<f32>(v1708.y) - v1534);
																		let v1711 = (bitcast<f32>(v1708.z) - v1535);
																		let v1712 = (((v1628 * v1709) + (v1629 * v1710)) + (v1630 * v1711));
																		let v1713 = (((v1619 * v1709) + (v1618 * v1710)) + (v1620 * v1711));
																		let v1714 = (((v1631 * v1709) + (v1632 * v1710)) + (v1633 * v1711));
																		let v1715 = pool_[v1700 + 2u];
																		let v1716 = (bitcast<f32>(v1715.x) - v1533);
																		let v1717 = (bitcast<f32>(v1715.y) - v1534);
																		let v1718 = (bitcast<f32>(v1715.z) - v1535);
																		let v1719 = (((v1628 * v1716) + (v1629 * v1717)) + (v1630 * v1718));
																		let v1720 = (((v1619 * v1716) + (v1618 * v1717)) + (v1620 * v1718));
																		let v1721 = (((v1631 * v1716) + (v1632 * v1717)) + (v1633 * v1718));
																		var v1722 = true;
																		if (!(v1705 > v1712)) {
																			v1722 = ((v1705 == v1712) & (v1707 > v1714));
																		}
																		let v1723 = (v1722 != ((select(v1707, v1714, v1722) * select(v1712, v1705, v1722)) > (select(v1705, v1712, v1722) * select(v1714, v1707, v1722))));
																		var v1724 = true;
																		if (!(v1712 > v1719)) {
																			v1724 = ((v1712 == v1719) & (v1714 > v1721));
																		}
																		var v1725 = v1699;
																		if (!(v1723 != (v1724 != ((select(v1714, v1721, v1724) * select(v1719, v1712, v1724)) > (select(v1712, v1719, v1724) * select(v1721, v1714, v1724)))))) {
																			var v1726 = true;
																			if (!(v1719 > v1705)) {
																				v1726 = ((v1719 == v1705) & (v1721 > v1707));
																			}
																			var v1727 = v1699;
																			if (!(v1723 != (v1726 != ((select(v1721, v1707, v1726) * select(v1705, v1719, v1726)) > (select(v1719, v1705, v1726) * select(v1707, v1721, v1726)))))) {
																				let v1728 = (v1712 - v1705);
																				let v1729 = (v1713 - v1706);
																				let v1730 = (v1714 - v1707);
																				let v1731 = (v1719 - v1705);
																				let v1732 = (v1720 - v1706);
																				let v1733 = (v1721 - v1707);
																				let v1734 = ((!(((v1707 * ((v1728 * v1732) - (v1729 * v1731))) + ((v1705 * ((v1729 * v1733) - (v1730 * v1732))) + (v1706 * ((v1730 * v1731) - (v1728 * v1733))))) > 0f)) != v1723);
																				v1727 = (select(0u, select(4294967295u, 1u, v1723), v1734) + v1699);
																			}
																			v1725 = v1727;
																		}
																		let v1735 = (v1698 + 1u);
																		if (v1735 == v1655) {
																			v1697 = v1725;
																			break;
																		}
																		else {
																			v1695 = v1735;
																			v1696 = v1725;
																			continue;
																		}
																	}
																	v1692 = v1697;
																}
																var v1736 = u32();
																var v1737 = u32();
																var v1738 = f32();
																var v1739 = true;
																if (v1653 != 0u) {
																	let v1740 = (v1653 + 4294967295u);
																	let v1741 = stack[v1740 * 2u];
																	let v1742 = stack[v1740 * 2u + 1u];
																	v1736 = v1740;
																	v1737 = v1741;
																	v1738 = bitcast<f32>(v1742);
																	v1739 = false;
																}
																if v1739 {
																	v1645 = v1692;
																	break;
																}
																else {
																	v1641 = v1692;
																	v1642 = v1738;
																	v1643 = v1737;
																	v1644 = v1736;
																	continue;
																}
															}
															v1617 = (i32((v1645 * v1541.y)) > i32(0u));
														}
														v1550 = v1617;
													}
													v1542 = v1550;
												}
												v1529 = v1542;
											}
											v1488 = select(v1233, 3e+38f, v1529);
										}
										v1485 = false;
										v1486 = v1233;
										v1487 = v1488;
									}
									let v1743 = (v1234 + 1u);
									if (!(v1485 & (v1743 != 48u))) {
										v1230 = v1485;
										v1231 = v1487;
										break;
									}
									else {
										v1227 = v1487;
										v1228 = v1486;
										v1229 = v1743;
										continue;
									}
								}
								var v1744 = v1231;
								if v1230 {
									var v1745 = bool();
									var v1746 = false;
									var v1747 = true;
									if v1219 {
										let v1748 = sensors_[v1191 + 2u];
										let v1749 = bitcast<f32>(v1748.y);
										let v1750 = bitcast<f32>(v1748.z);
										let v1751 = bitcast<f32>(v1748.w);
										var v1752 = f32();
										var v1753 = false;
										var v1754 = true;
										if (i32(v1218.x) >= i32(2u)) {
											var v1755 = f32();
											var v1756 = false;
											var v1757 = true;
											if (i32(v1218.x) >= i32(3u)) {
												var v1758 = f32();
												var v1759 = true;
												if (v1218.x == 3u) {
													let v1760 = (v1212 - min(max(v1212, (v1749 - v1750)), (v1750 - v1749)));
													v1758 = (sqrt(((v1213 * v1213) + ((v1211 * v1211) + (v1760 * v1760)))) - v1749);
													v1759 = false;
												}
												v1755 = v1758;
												v1756 = v1759;
												v1757 = false;
											}
											var v1761 = v1755;
											if v1757 {
												let v1762 = (abs(sqrt(((v1211 * v1211) + (v1213 * v1213)))) - v1749);
												let v1763 = (abs(v1212) - v1750);
												let v1764 = max(v1762, 0f);
												let v1765 = max(v1763, 0f);
												let v1766 = sqrt(((v1764 * v1764) + (v1765 * v1765)));
												var v1767 = v1766;
												if (!(v1766 > 1e-12f)) {
													v1767 = select(v1763, select((-1e+30f), v1762, (v1762 >= (-1e+30f))), ((!(v1763 >= v1762)) | (!(v1763 >= (-1e+30f)))));
												}
												v1761 = v1767;
											}
											v1752 = v1761;
											v1753 = v1756;
											v1754 = false;
										}
										var v1768 = v1752;
										var v1769 = false;
										var v1770 = v1753;
										if v1754 {
											var v1771 = f32();
											var v1772 = true;
											if (i32(v1218.x) >= i32(1u)) {
												let v1773 = (abs(v1211) - v1749);
												let v1774 = (abs(v1212) - v1750);
												let v1775 = (abs(v1213) - v1751);
												let v1776 = max(v1773, 0f);
												let v1777 = max(v1774, 0f);
												let v1778 = max(v1775, 0f);
												let v1779 = sqrt((((v1776 * v1776) + (v1777 * v1777)) + (v1778 * v1778)));
												var v1780 = v1779;
												if (!(v1779 > 1e-12f)) {
													v1780 = select(v1774, select(v1775, v1773, (v1773 >= v1775)), select((!(v1774 >= v1775)), true, (!(v1774 >= v1773))));
												}
												v1771 = v1780;
												v1772 = false;
											}
											var v1781 = false;
											var v1782 = v1753;
											if v1772 {
												v1781 = true;
												v1782 = (v1218.x != 0u);
											}
											v1768 = v1771;
											v1769 = v1781;
											v1770 = v1782;
										}
										var v1783 = v1768;
										var v1784 = v1769;
										if v1770 {
											v1783 = (((v1211 * v1749) + (v1212 * v1750)) + (v1213 * v1751));
											v1784 = false;
										}
										var v1785 = v1783;
										if v1784 {
											v1785 = (sqrt((((v1211 * v1211) + (v1212 * v1212)) + (v1213 * v1213))) - v1749);
										}
										v1745 = (v1785 <= 0f);
										v1746 = true;
										v1747 = false;
									}
									var v1786 = v1745;
									var v1787 = v1746;
									if v1747 {
										let v1788 = sensors_[v1191 + 5u];
										let v1789 = sensors_[v1191 + 6u];
										let v1790 = sensors_[v1191 + 7u];
										let v1791 = (((v1211 * bitcast<f32>(v1788.y)) + (v1212 * bitcast<f32>(v1789.x))) + (v1213 * bitcast<f32>(v1789.w)));
										let v1792 = (((v1211 * bitcast<f32>(v1788.z)) + (v1212 * bitcast<f32>(v1789.y))) + (v1213 * bitcast<f32>(v1790.x)));
										let v1793 = (((v1211 * bitcast<f32>(v1788.w)) + (v1212 * bitcast<f32>(v1789.z))) + (v1213 * bitcast<f32>(v1790.y)));
										let v1794 = sensors_[v1191];
										let v1795 = pool_[v1794.x + 1u];
										let v1796 = bitcast<f32>(v1795.x);
										let v1797 = bitcast<f32>(v1795.y);
										let v1798 = bitcast<f32>(v1795.z);
										let v1799 = sensors_[v1191 + 8u];
										var v1800 = bool();
										var v1801 = v1746;
										if (v1799.y != 0u) {
											let v1802 = pool_[v1794.x];
											let v1803 = (bitcast<f32>(v1802.z) - v1793);
											let v1804 = max(max(v1803, (v1793 - v1798)), 0f);
											let v1805 = (bitcast<f32>(v1802.y) - v1792);
											let v1806 = max(max(v1805, (v1792 - v1797)), 0f);
											let v1807 = (bitcast<f32>(v1802.x) - v1791);
											let v1808 = max(max(v1807, (v1791 - v1796)), 0f);
											var v1809 = bool();
											var v1810 = v1746;
											if (!(((v1804 * v1804) + ((v1806 * v1806) + (v1808 * v1808))) > 0f)) {
												let v1811 = sensors_[v1191 + 1u];
												var v1812 = bool();
												var v1813 = true;
												if (v1811.z != 0u) {
													stack[0u] = 0u;
													var v1814 = 1u;
													var v1815 = 0f;
													var v1816 = f32();
													loop {
														let v1817 = v1814;
														let v1818 = v1815;
														let v1819 = (v1817 + 4294967295u);
														let v1820 = stack[v1819];
														let v1821 = v1811.z + v1820 * 2u;
														let v1822 = pool_[v1821];
														let v1823 = (bitcast<f32>(v1822.x) - v1791);
														let v1824 = (bitcast<f32>(v1822.y) - v1792);
														let v1825 = (bitcast<f32>(v1822.z) - v1793);
														let v1826 = (((v1823 * v1823) + (v1824 * v1824)) + (v1825 * v1825));
														var v1827 = u32();
														var v1828 = f32();
														var v1829 = true;
														if (!(v1826 > bitcast<f32>(v1822.w))) {
															let v1830 = v1794.x + v1820 * 2u;
															let v1831 = pool_[v1830];
															let v1832 = pool_[v1830 + 1u];
															var v1833 = v1819;
															if (v1832.w == 0u) {
																stack[v1819] = v1831.w;
																stack[v1817] = (v1831.w + 1u);
																v1833 = (v1817 + 1u);
															}
															let v1834 = (v1831.w * 3u);
															let v1835 = ((v1832.w + v1831.w) * 3u);
															var v1836 = v1818;
															if (v1834 < v1835) {
																let v1837 = sensors_[v1191];
																var v1838 = v1818;
																var v1839 = v1834;
																var v1840 = f32();
																loop {
																	let v1841 = v1838;
																	let v1842 = v1839;
																	let v1843 = v1837.z + v1842;
																	let v1844 = pool_[v1843];
																	let v1845 = (bitcast<f32>(v1844.x) - v1791);
																	let v1846 = (bitcast<f32>(v1844.y) - v1792);
																	let v1847 = (bitcast<f32>(v1844.z) - v1793);
																	let v1848 = inverseSqrt(((((v1845 * v1845) + (v1846 * v1846)) + (v1847 * v1847)) + 1e-30f));
																	let v1849 = (v1845 * v1848);
																	let v1850 = (v1846 * v1848);
																	let v1851 = (v1847 * v1848);
																	let v1852 = pool_[v1843 + 1u];
																	let v1853 = (bitcast<f32>(v1852.x) - v1791);
																	let v1854 = (bitcast<f32>(v1852.y) - v1792);
																	let v1855 = (bitcast<f32>(v1852.z) - v1793);
																	let v1856 = inverseSqrt(((((v1853 * v1853) + (v1854 * v1854)) + (v1855 * v1855)) + 1e-30f));
																	let v1857 = (v1853 * v1856);
																	let v1858 = (v1854 * v1856);
																	let v1859 = (v1855 * v1856);
																	let v1860 = pool_[v1843 + 2u];
																	let v1861 = (bitcast<f32>(v1860.x) - v1791);
																	let v1862 = (bitcast<f32>(v1860.y) - v1792);
																	let v1863 = (bitcast<f32>(v1860.z) - v1793);
																	let v1864 = inverseSqrt(((((v1861 * v1861) + (v1862 * v1862)) + (v1863 * v1863)) + 1e-30f));
																	let v1865 = (v1861 * v1864);
																	let v1866 = (v1862 * v1864);
																	let v1867 = (v1863 * v1864);
																	let v1868 = ((v1851 * ((v1857 * v1866) - (v1858 * v1865))) + ((v1849 * ((v1858 * v1867) - (v1859 * v1866))) + (v1850 * ((v1859 * v1865) - (v1857 * v1867)))));
																	let v1869 = (((v1851 * v1867) + ((v1849 * v1865) + (v1850 * v1866))) + ((((v1851 * v1859) + ((v1849 * v1857) + (v1850 * v1858))) + 1f) + ((v1859 * v1867) + ((v1857 * v1865) + (v1858 * v1866)))));
																	var v1870 = 0f;
																	if (!((v1868 == 0f) & (v1869 >= 0f))) {
																		v1870 = (atan2(v1868, v1869) * 2f);
																	}
																	let v1871 = (v1841 + v1870);
																	let v1872 = (v1842 + 3u);
																	if (v1872 >= v1835) {
																		v1840 = v1871;
																		break;
																	}
																	else {
																		v1838 = v1871;
																		v1839 = v1872;
																		continue;
																	}
																}
																v1836 = v1840;
															}
															v1827 = v1833;
															v1828 = v1836;
															v1829 = false;
														}
														var v1873 = v1828;
														var v1874 = v1827;
														if v1829 {
															let v1875 = pool_[v1821 + 1u];
															let v1876 = inverseSqrt((v1826 + 1e-30f));
															v1873 = (v1818 + (((bitcast<f32>(v1875.z) * (v1825 * v1876)) + ((bitcast<f32>(v1875.x) * (v1823 * v1876)) + (bitcast<f32>(v1875.y) * (v1824 * v1876)))) / v1826));
															v1874 = v1819;
														}
														if (v1874 == 0u) {
															v1816 = v1873;
															break;
														}
														else {
															v1814 = v1874;
															v1815 = v1873;
															continue;
														}
													}
													v1812 = (((v1816 * 0.07957747f) * f32(i32(v1799.y))) > 0.5f);
													v1813 = false;
												}
												var v1877 = v1812;
												if v1813 {
													let v1878 = inverseSqrt(1.0927265f);
													let v1879 = (v1878 * 0.1373f);
													let v1880 = (v1878 * 0.2718f);
													let v1881 = (abs(v1880) < 0.7f);
													let v1882 = select(1f, 0f, v1881);
													let v1883 = select(0f, 1f, v1881);
													let v1884 = ((v1878 * v1883) - (v1880 * 0f));
													let v1885 = ((v1880 * v1882) - (v1879 * v1883));
													let v1886 = ((v1879 * 0f) - (v1878 * v1882));
													let v1887 = inverseSqrt((((v1886 * v1886) + ((v1884 * v1884) + (v1885 * v1885))) + 1e-30f));
													let v1888 = (v1887 * v1884);
													let v1889 = (v1887 * v1885);
													let v1890 = (v1887 * v1886);
													let v1891 = ((v1880 * v1889) - (v1878 * v1890));
													let v1892 = ((v1879 * v1890) - (v1880 * v1888));
													let v1893 = ((v1878 * v1888) - (v1879 * v1889));
													let v1894 = pool_[v1794.x];
													let v1895 = pool_[v1794.x + 1u];
													let v1896 = (v1807 * 7.2833214f);
													let v1897 = (v1803 * 3.6791756f);
													let v1898 = (v1797 - v1792);
													let v1899 = ((v1796 - v1791) * 7.2833214f);
													let v1900 = ((v1798 - v1793) * 3.6791756f);
													var v1901 = 0u;
													var v1902 = (max(max(min(v1896, v1899), min(v1805, v1898)), max(min(v1897, v1900), 0f)) - (min(min(max(v1896, v1899), max(v1805, v1898)), max(v1897, v1900)) * 1.0001f));
													var v1903 = ((v1894.w << 3u) | v1895.w);
													var v1904 = 0u;
													var v1905 = u32();
													loop {
														let v1906 = v1901;
														let v1907 = v1902;
														let v1908 = v1903;
														let v1909 = v1904;
														let v1910 = (v1907 < 1e-30f);
														let v1911 = (v1908 & 7u);
														var v1912 = v1908;
														var v1913 = v1909;
														var v1914 = v1910;
														var v1915 = v1911;
														if (v1910 & (v1911 == 0u)) {
															var v1916 = v1909;
															var v1917 = v1908;
															var v1918 = u32();
															var v1919 = bool();
															var v1920 = u32();
															var v1921 = u32();
															loop {
																let v1922 = v1916;
																let v1923 = v1917;
																let v1924 = v1794.x + (v1923 >> 3u) * 2u;
																let v1925 = pool_[v1924];
																let v1926 = pool_[v1924 + 1u];
																let v1927 = (v1926.w | (v1925.w << 3u));
																let v1928 = (bitcast<f32>(v1925.y) - v1792);
																let v1929 = ((bitcast<f32>(v1925.x) - v1791) * 7.2833214f);
																let v1930 = ((bitcast<f32>(v1925.z) - v1793) * 3.6791756f);
																let v1931 = (bitcast<f32>(v1926.y) - v1792);
																let v1932 = ((bitcast<f32>(v1926.x) - v1791) * 7.2833214f);
																let v1933 = ((bitcast<f32>(v1926.z) - v1793) * 3.6791756f);
																let v1934 = (max(max(min(v1929, v1932), min(v1928, v1931)), max(min(v1930, v1933), 0f)) - (min(min(max(v1929, v1932), max(v1928, v1931)), max(v1930, v1933)) * 1.0001f));
																let v1935 = pool_[v1924 + 2u];
																let v1936 = pool_[v1924 + 3u];
																let v1937 = (v1936.w | (v1935.w << 3u));
																let v1938 = (bitcast<f32>(v1935.y) - v1792);
																let v1939 = ((bitcast<f32>(v1935.x) - v1791) * 7.2833214f);
																let v1940 = ((bitcast<f32>(v1935.z) - v1793) * 3.6791756f);
																let v1941 = (bitcast<f32>(v1936.y) - v1792);
																let v1942 = ((bitcast<f32>(v1936.x) - v1791) * 7.2833214f);
																let v1943 = ((bitcast<f32>(v1936.z) - v1793) * 3.6791756f);
																let v1944 = (max(max(min(v1939, v1942), min(v1938, v1941)), max(min(v1940, v1943), 0f)) - (min(min(max(v1939, v1942), max(v1938, v1941)), max(v1940, v1943)) * 1.0001f));
																let v1945 = (v1934 <= v1944);
																let v1946 = select(v1934, v1944, v1945);
																let v1947 = select(v1937, v1927, v1945);
																let v1948 = select(v1944, v1934, v1945);
																var v1949 = v1922;
																if (v1946 < 1e-30f) {
																	stack[v1922 * 2u] = select(v1927, v1937, v1945);
																	stack[v1922 * 2u + 1u] = bitcast<u32>(v1946);
																	v1949 = (v1922 + 1u);
																}
																let v1950 = (v1948 < 1e-30f);
																let v1951 = (v1947 & 7u);
																if (!(v1950 & (v1951 == 0u))) {
																	v1918 = v1949;
																	v1919 = v1950;
																	v1920 = v1951;
																	v1921 = v1947;
																	break;
																}
																else {
																	v1916 = v1949;
																	v1917 = v1947;
																	continue;
																}
															}
															v1912 = v1921;
															v1913 = v1918;
															v1914 = v1919;
															v1915 = v1920;
														}
														var v1952 = v1906;
														if (v1914 & (v1915 != 0u)) {
															let v1953 = (v1912 >> 3u);
															let v1954 = sensors_[v1191];
															var v1955 = 0u;
															var v1956 = v1906;
															var v1957 = u32();
															loop {
																let v1958 = v1955;
																let v1959 = v1956;
																let v1960 = v1954.z + u32(i32(((v1958 + v1953) * 48u)) >> 4u);
																let v1961 = pool_[v1960];
																let v1962 = (bitcast<f32>(v1961.x) - v1791);
																let v1963 = (bitcast<f32>(v1961.y) - v1792);
																let v1964 = (bitcast<f32>(v1961.z) - v1793);
																let v1965 = (((v1888 * v1962) + (v1889 * v1963)) + (v1890 * v1964));
																let v1966 = (((v1879 * v1962) + (v1878 * v1963)) + (v1880 * v1964));
																let v1967 = (((v1891 * v1962) + (v1892 * v1963)) + (v1893 * v1964));
																let v1968 = pool_[v1960 + 1u];
																let v1969 = (bitcast<f32>(v1968.x) - v1791);
																let v1970 = (bitcast<f32>(v1968.y) - v1792);
																let v1971 = (bitcast<f32>(v1968.z) - v1793);
																let v1972 = (((v1888 * v1969) + (v1889 * v1970)) + (v1890 * v1971));
																let v1973 = (((v1879 * v1969) + (v1878 * v1970)) + (v1880 * v1971));
																let v1974 = (((v1891 * v1969) + (v1892 * v1970)) + (v1893 * v1971));
																let v1975 = pool_[v1960 + 2u];
																let v1976 = (bitcast<f32>(v1975.x) - v1791);
																let v1977 = (bitcast<f32>(v1975.y) - v1792);
																let v1978 = (bitcast<f32>(v1975.z) - v1793);
																let v1979 = (((v1888 * v1976) + (v1889 * v1977)) + (v1890 * v1978));
																let v1980 = (((v1879 * v1976) + (v1878 * v1977)) + (v1880 * v1978));
																let v1981 = (((v1891 * v1976) + (v1892 * v1977)) + (v1893 * v1978));
																var v1982 = true;
																if (!(v1965 > v1972)) {
																	v1982 = ((v1965 == v1972) & (v1967 > v1974));
																}
																let v1983 = (v1982 != ((select(v1967, v1974, v1982) * select(v1972, v1965, v1982)) > (select(v1965, v1972, v1982) * select(v1974, v1967, v1982))));
																var v1984 = true;
																if (!(v1972 > v1979)) {
																	v1984 = ((v1972 == v1979) & (v1974 > v1981));
																}
																var v1985 = v1959;
																if (!(v1983 != (v1984 != ((select(v1974, v1981, v1984) * select(v1979, v1972, v1984)) > (select(v1972, v1979, v1984) * select(v1981, v1974, v1984)))))) {
																	var v1986 = true;
																	if (!(v1979 > v1965)) {
																		v1986 = ((v1979 == v1965) & (v1981 > v1967));
																	}
																	var v1987 = v1959;
																	if (!(v1983 != (v1986 != ((select(v1981, v1967, v1986) * select(v1965, v1979, v1986)) > (select(v1979, v1965, v1986) * select(v1967, v1981, v1986)))))) {
																		let v1988 = (v1972 - v1965);
																		let v1989 = (v1973 - v1966);
																		let v1990 = (v1974 - v1967);
																		let v1991 = (v1979 - v1965);
																		let v1992 = (v1980 - v1966);
																		let v1993 = (v1981 - v1967);
																		let v1994 = ((!(((v1967 * ((v1988 * v1992) - (v1989 * v1991))) + ((v1965 * ((v1989 * v1993) - (v1990 * v1992))) + (v1966 * ((v1990 * v1991) - (v1988 * v1993))))) > 0f)) != v1983);
																		v1987 = (select(0u, select(4294967295u, 1u, v1983), v1994) + v1959);
																	}
																	v1985 = v1987;
																}
																let v1995 = (v1958 + 1u);
																if (v1995 == v1915) {
																	v1957 = v1985;
																	break;
																}
																else {
																	v1955 = v1995;
																	v1956 = v1985;
																	continue;
																}
															}
															v1952 = v1957;
														}
														var v1996 = u32();
														var v1997 = u32();
														var v1998 = f32();
														var v1999 = true;
														if (v1913 != 0u) {
															let v2000 = (v1913 + 4294967295u);
															let v2001 = stack[v2000 * 2u];
															let v2002 = stack[v2000 * 2u + 1u];
															v1996 = v2000;
															v1997 = v2001;
															v1998 = bitcast<f32>(v2002);
															v1999 = false;
														}
														if v1999 {
															v1905 = v1952;
															break;
														}
														else {
															v1901 = v1952;
															v1902 = v1998;
															v1903 = v1997;
															v1904 = v1996;
															continue;
														}
													}
													v1877 = (i32((v1905 * v1799.y)) > i32(0u));
												}
												v1809 = v1877;
												v1810 = true;
											}
											v1800 = v1809;
											v1801 = v1810;
										}
										v1786 = v1800;
										v1787 = v1801;
									}
									var v2003 = 3e+38f;
									if v1787 {
										var v2004 = 3e+38f;
										if v1786 {
											var v2005 = bool();
											var v2006 = true;
											if v1219 {
												let v2007 = sensors_[v1191 + 2u];
												let v2008 = bitcast<f32>(v2007.y);
												let v2009 = bitcast<f32>(v2007.z);
												let v2010 = bitcast<f32>(v2007.w);
												var v2011 = f32();
												var v2012 = false;
												var v2013 = true;
												if (i32(v1218.x) >= i32(2u)) {
													var v2014 = f32();
													var v2015 = false;
													var v2016 = true;
													if (i32(v1218.x) >= i32(3u)) {
														var v2017 = f32();
														var v2018 = true;
														if (v1218.x == 3u) {
															let v2019 = (v1202 - min(max(v1202, (v2008 - v2009)), (v2009 - v2008)));
															v2017 = (sqrt((v1221 + (v1220 + (v2019 * v2019)))) - v2008);
															v2018 = false;
														}
														v2014 = v2017;
														v2015 = v2018;
														v2016 = false;
													}
													var v2020 = v2014;
													if v2016 {
														let v2021 = (v1222 - v2008);
														let v2022 = (v1223 - v2009);
														let v2023 = max(v2021, 0f);
														let v2024 = max(v2022, 0f);
														let v2025 = sqrt(((v2023 * v2023) + (v2024 * v2024)));
														var v2026 = v2025;
														if (!(v2025 > 1e-12f)) {
															v2026 = select(v2022, select((-1e+30f), v2021, (v2021 >= (-1e+30f))), ((!(v2022 >= v2021)) | (!(v2022 >= (-1e+30f)))));
														}
														v2020 = v2026;
													}
													v2011 = v2020;
													v2012 = v2015;
													v2013 = false;
												}
												var v2027 = v2011;
												var v2028 = false;
												var v2029 = v2012;
												if v2013 {
													var v2030 = f32();
													var v2031 = true;
													if (i32(v1218.x) >= i32(1u)) {
														let v2032 = (v1224 - v2008);
														let v2033 = (v1223 - v2009);
														let v2034 = (v1225 - v2010);
														let v2035 = max(v2032, 0f);
														let v2036 = max(v2033, 0f);
														let v2037 = max(v2034, 0f);
														let v2038 = sqrt((((v2035 * v2035) + (v2036 * v2036)) + (v2037 * v2037)));
														var v2039 = v2038;
														if (!(v2038 > 1e-12f)) {
															v2039 = select(v2033, select(v2034, v2032, (v2032 >= v2034)), select((!(v2033 >= v2034)), true, (!(v2033 >= v2032))));
														}
														v2030 = v2039;
														v2031 = false;
													}
													var v2040 = false;
													var v2041 = v2012;
													if v2031 {
														v2040 = true;
														v2041 = (v1218.x != 0u);
													}
													v2027 = v2030;
													v2028 = v2040;
													v2029 = v2041;
												}
												var v2042 = v2027;
												var v2043 = v2028;
												if v2029 {
													v2042 = (((v1201 * v2008) + (v1202 * v2009)) + (v1203 * v2010));
													v2043 = false;
												}
												var v2044 = v2042;
												if v2043 {
													v2044 = (v1226 - v2008);
												}
												v2005 = (v2044 <= 0f);
												v2006 = false;
											}
											var v2045 = v2005;
											if v2006 {
												let v2046 = sensors_[v1191 + 5u];
												let v2047 = sensors_[v1191 + 6u];
												let v2048 = sensors_[v1191 + 7u];
												let v2049 = (((v1201 * bitcast<f32>(v2046.y)) + (v1202 * bitcast<f32>(v2047.x))) + (v1203 * bitcast<f32>(v2047.w)));
												let v2050 = (((v1201 * bitcast<f32>(v2046.z)) + (v1202 * bitcast<f32>(v2047.y))) + (v1203 * bitcast<f32>(v2048.x)));
												let v2051 = (((v1201 * bitcast<f32>(v2046.w)) + (v1202 * bitcast<f32>(v2047.z))) + (v1203 * bitcast<f32>(v2048.y)));
												let v2052 = sensors_[v1191];
												let v2053 = pool_[v2052.x + 1u];
												let v2054 = bitcast<f32>(v2053.x);
												let v2055 = bitcast<f32>(v2053.y);
												let v2056 = bitcast<f32>(v2053.z);
												let v2057 = sensors_[v1191 + 8u];
												var v2058 = false;
												if (v2057.y != 0u) {
													let v2059 = pool_[v2052.x];
													let v2060 = (bitcast<f32>(v2059.z) - v2051);
													let v2061 = max(max(v2060, (v2051 - v2056)), 0f);
													let v2062 = (bitcast<f32>(v2059.y) - v2050);
													let v2063 = max(max(v2062, (v2050 - v2055)), 0f);
													let v2064 = (bitcast<f32>(v2059.x) - v2049);
													let v2065 = max(max(v2064, (v2049 - v2054)), 0f);
													var v2066 = false;
													if (!(((v2061 * v2061) + ((v2063 * v2063) + (v2065 * v2065))) > 0f)) {
														let v2067 = sensors_[v1191 + 1u];
														var v2068 = bool();
														var v2069 = true;
														if (v2067.z != 0u) {
															stack[0u] = 0u;
															var v2070 = 1u;
															var v2071 = 0f;
															var v2072 = f32();
															loop {
																let v2073 = v2070;
																let v2074 = v2071;
																let v2075 = (v2073 + 4294967295u);
																let v2076 = stack[v2075];
																let v2077 = v2067.z + v2076 * 2u;
																let v2078 = pool_[v2077];
																let v2079 = (bitcast<f32>(v2078.x) - v2049);
																let v2080 = (bitcast<f32>(v2078.y) - v2050);
																let v2081 = (bitcast<f32>(v2078.z) - v2051);
																let v2082 = (((v2079 * v2079) + (v2080 * v2080)) + (v2081 * v2081));
																var v2083 = u32();
																var v2084 = f32();
																var v2085 = true;
																if (!(v2082 > bitcast<f32>(v2078.w))) {
																	let v2086 = v2052.x + v2076 * 2u;
																	let v2087 = pool_[v2086];
																	let v2088 = pool_[v2086 + 1u];
																	var v2089 = v2075;
																	if (v2088.w == 0u) {
																		stack[v2075] = v2087.w;
																		stack[v2073] = (v2087.w + 1u);
																		v2089 = (v2073 + 1u);
																	}
																	let v2090 = (v2087.w * 3u);
																	let v2091 = ((v2088.w + v2087.w) * 3u);
																	var v2092 = v2074;
																	if (v2090 < v2091) {
																		let v2093 = sensors_[v1191];
																		var v2094 = v2074;
																		var v2095 = v2090;
																		var v2096 = f32();
																		loop {
																			let v2097 = v2094;
																			let v2098 = v2095;
																			let v2099 = v2093.z + v2098;
																			let v2100 = pool_[v2099];
																			let v2101 = (bitcast<f32>(v2100.x) - v2049);
																			let v2102 = (bitcast<f32>(v2100.y) - v2050);
																			let v2103 = (bitcast<f32>(v2100.z) - v2051);
																			let v2104 = inverseSqrt(((((v2101 * v2101) + (v2102 * v2102)) + (v2103 * v2103)) + 1e-30f));
																			let v2105 = (v2101 * v2104);
																			let v2106 = (v2102 * v2104);
																			let v2107 = (v2103 * v2104);
																			let v2108 = pool_[v2099 + 1u];
																			let v2109 = (bitcast<f32>(v2108.x) - v2049);
																			let v2110 = (bitcast<f32>(v2108.y) - v2050);
																			let v2111 = (bitcast<f32>(v2108.z) - v2051);
																			let v2112 = inverseSqrt(((((v2109 * v2109) + (v2110 * v2110)) + (v2111 * v2111)) + 1e-30f));
																			let v2113 = (v2109 * v2112);
																			let v2114 = (v2110 * v2112);
																			let v2115 = (v2111 * v2112);
																			let v2116 = pool_[v2099 + 2u];
																			let v2117 = (bitcast<f32>(v2116.x) - v2049);
																			let v2118 = (bitcast<f32>(v2116.y) - v2050);
																			let v2119 = (bitcast<f32>(v2116.z) - v2051);
																			let v2120 = inverseSqrt(((((v2117 * v2117) + (v2118 * v2118)) + (v2119 * v2119)) + 1e-30f));
																			let v2121 = (v2117 * v2120);
																			let v2122 = (v2118 * v2120);
																			let v2123 = (v2119 * v2120);
																			let v2124 = ((v2107 * ((v2113 * v2122) - (v2114 * v2121))) + ((v2105 * ((v2114 * v2123) - (v2115 * v2122))) + (v2106 * ((v2115 * v2121) - (v2113 * v2123)))));
																			let v2125 = (((v2107 * v2123) + ((v2105 * v2121) + (v2106 * v2122))) + ((((v2107 * v2115) + ((v2105 * v2113) + (v2106 * v2114))) + 1f) + ((v2115 * v2123) + ((v2113 * v2121) + (v2114 * v2122)))));
																			var v2126 = 0f;
																			if (!((v2124 == 0f) & (v2125 >= 0f))) {
																				v2126 = (atan2(v2124, v2125) * 2f);
																			}
																			let v2127 = (v2097 + v2126);
																			let v2128 = (v2098 + 3u);
																			if (v2128 >= v2091) {
																				v2096 = v2127;
																				break;
																			}
																			else {
																				v2094 = v2127;
																				v2095 = v2128;
																				continue;
																			}
																		}
																		v2092 = v2096;
																	}
																	v2083 = v2089;
																	v2084 = v2092;
																	v2085 = false;
																}
																var v2129 = v2084;
																var v2130 = v2083;
																if v2085 {
																	let v2131 = pool_[v2077 + 1u];
																	let v2132 = inverseSqrt((v2082 + 1e-30f));
																	v2129 = (v2074 + (((bitcast<f32>(v2131.z) * (v2081 * v2132)) + ((bitcast<f32>(v2131.x) * (v2079 * v2132)) + (bitcast<f32>(v2131.y) * (v2080 * v2132)))) / v2082));
																	v2130 = v2075;
																}
																if (v2130 == 0u) {
																	v2072 = v2129;
																	break;
																}
																else {
																	v2070 = v2130;
																	v2071 = v2129;
																	continue;
																}
															}
															v2068 = (((v2072 * 0.07957747f) * f32(i32(v2057.y))) > 0.5f);
															v2069 = false;
														}
														var v2133 = v2068;
														if v2069 {
															let v2134 = inverseSqrt(1.0927265f);
															let v2135 = (v2134 * 0.1373f);
															let v2136 = (v2134 * 0.2718f);
															let v2137 = (abs(v2136) < 0.7f);
															let v2138 = select(1f, 0f, v2137);
															let v2139 = select(0f, 1f, v2137);
															let v2140 = ((v2134 * v2139) - (v2136 * 0f));
															let v2141 = ((v2136 * v2138) - (v2135 * v2139));
															let v2142 = ((v2135 * 0f) - (v2134 * v2138));
															let v2143 = inverseSqrt((((v2142 * v2142) + ((v2140 * v2140) + (v2141 * v2141))) + 1e-30f));
															let v2144 = (v2143 * v2140);
															let v2145 = (v2143 * v2141);
															let v2146 = (v2143 * v2142);
															let v2147 = ((v2136 * v2145) - (v2134 * v2146));
															let v2148 = ((v2135 * v2146) - (v2136 * v2144));
															let v2149 = ((v2134 * v2144) - (v2135 * v2145));
															let v2150 = pool_[v2052.x];
															let v2151 = pool_[v2052.x + 1u];
															let v2152 = (v2064 * 7.2833214f);
															let v2153 = (v2060 * 3.6791756f);
															let v2154 = (v2055 - v2050);
															let v2155 = ((v2054 - v2049) * 7.2833214f);
															let v2156 = ((v2056 - v2051) * 3.6791756f);
															var v2157 = 0u;
															var v2158 = (max(max(min(v2152, v2155), min(v2062, v2154)), max(min(v2153, v2156), 0f)) - (min(min(max(v2152, v2155), max(v2062, v2154)), max(v2153, v2156)) * 1.0001f));
															var v2159 = ((v2150.w << 3u) | v2151.w);
															var v2160 = 0u;
															var v2161 = u32();
															loop {
																let v2162 = v2157;
																let v2163 = v2158;
																let v2164 = v2159;
																let v2165 = v2160;
																let v2166 = (v2163 < 1e-30f);
																let v2167 = (v2164 & 7u);
																var v2168 = v2164;
																var v2169 = v2165;
																var v2170 = v2166;
																var v2171 = v2167;
																if (v2166 & (v2167 == 0u)) {
																	var v2172 = v2165;
																	var v2173 = v2164;
																	var v2174 = u32();
																	var v2175 = bool();
																	var v2176 = u32();
																	var v2177 = u32();
																	loop {
																		let v2178 = v2172;
																		let v2179 = v2173;
																		let v2180 = v2052.x + (v2179 >> 3u) * 2u;
																		let v2181 = pool_[v2180];
																		let v2182 = pool_[v2180 + 1u];
																		let v2183 = (v2182.w | (v2181.w << 3u));
																		let v2184 = (bitcast<f32>(v2181.y) - v2050);
																		let v2185 = ((bitcast<f32>(v2181.x) - v2049) * 7.2833214f);
																		let v2186 = ((bitcast<f32>(v2181.z) - v2051) * 3.6791756f);
																		let v2187 = (bitcast<f32>(v2182.y) - v2050);
																		let v2188 = ((bitcast<f32>(v2182.x) - v2049) * 7.2833214f);
																		let v2189 = ((bitcast<f32>(v2182.z) - v2051) * 3.6791756f);
																		let v2190 = (max(max(min(v2185, v2188), min(v2184, v2187)), max(min(v2186, v2189), 0f)) - (min(min(max(v2185, v2188), max(v2184, v2187)), max(v2186, v2189)) * 1.0001f));
																		let v2191 = pool_[v2180 + 2u];
																		let v2192 = pool_[v2180 + 3u];
																		let v2193 = (v2192.w | (v2191.w << 3u));
																		let v2194 = (bitcast<f32>(v2191.y) - v2050);
																		let v2195 = ((bitcast<f32>(v2191.x) - v2049) * 7.2833214f);
																		let v2196 = ((bitcast<f32>(v2191.z) - v2051) * 3.6791756f);
																		let v2197 = (bitcast<f32>(v2192.y) - v2050);
																		let v2198 = ((bitcast<f32>(v2192.x) - v2049) * 7.2833214f);
																		let v2199 = ((bitcast<f32>(v2192.z) - v2051) * 3.6791756f);
																		let v2200 = (max(max(min(v2195, v2198), min(v2194, v2197)), max(min(v2196, v2199), 0f)) - (min(min(max(v2195, v2198), max(v2194, v2197)), max(v2196, v2199)) * 1.0001f));
																		let v2201 = (v2190 <= v2200);
																		let v2202 = select(v2190, v2200, v2201);
																		let v2203 = select(v2193, v2183, v2201);
																		let v2204 = select(v2200, v2190, v2201);
																		var v2205 = v2178;
																		if (v2202 < 1e-30f) {
																			stack[v2178 * 2u] = select(v2183, v2193, v2201);
																			stack[v2178 * 2u + 1u] = bitcast<u32>(v2202);
																			v2205 = (v2178 + 1u);
																		}
																		let v2206 = (v2204 < 1e-30f);
																		let v2207 = (v2203 & 7u);
																		if (!(v2206 & (v2207 == 0u))) {
																			v2174 = v2205;
																			v2175 = v2206;
																			v2176 = v2207;
																			v2177 = v2203;
																			break;
																		}
																		else {
																			v2172 = v2205;
																			v2173 = v2203;
																			continue;
																		}
																	}
																	v2168 = v2177;
																	v2169 = v2174;
																	v2170 = v2175;
																	v2171 = v2176;
																}
																var v2208 = v2162;
																if (v2170 & (v2171 != 0u)) {
																	let v2209 = (v2168 >> 3u);
																	let v2210 = sensors_[v1191];
																	var v2211 = 0u;
																	var v2212 = v2162;
																	var v2213 = u32();
																	loop {
																		let v2214 = v2211;
																		let v2215 = v2212;
																		let v2216 = v2210.z + u32(i32(((v2214 + v2209) * 48u)) >> 4u);
																		let v2217 = pool_[v2216];
																		let v2218 = (bitcast<f32>(v2217.x) - v2049);
																		let v2219 = (bitcast<f32>(v2217.y) - v2050);
																		let v2220 = (bitcast<f32>(v2217.z) - v2051);
																		let v2221 = (((v2144 * v2218) + (v2145 * v2219)) + (v2146 * v2220));
																		let v2222 = (((v2135 * v2218) + (v2134 * v2219)) + (v2136 * v2220));
																		let v2223 = (((v2147 * v2218) + (v2148 * v2219)) + (v2149 * v2220));
																		let v2224 = pool_[v2216 + 1u];
																		let v2225 = (bitcast<f32>(v2224.x) - v2049);
																		let v2226 = (bitcast<f32>(v2224.y) - v2050);
																		let v2227 = (bitcast<f32>(v2224.z) - v2051);
																		let v2228 = (((v2144 * v2225) + (v2145 * v2226)) + (v2146 * v2227));
																		let v2229 = (((v2135 * v2225) + (v2134 * v2226)) + (v2136 * v2227));
																		let v2230 = (((v2147 * v2225) + (v2148 * v2226)) + (v2149 * v2227));
																		let v2231 = pool_[v2216 + 2u];
																		let v2232 = (bitcast<f32>(v2231.x) - v2049);
																		let v2233 = (bitcast<f32>(v2231.y) - v2050);
																		let v2234 = (bitcast<f32>(v2231.z) - v2051);
																		let v2235 = (((v2144 * v2232) + (v2145 * v2233)) + (v2146 * v2234));
																		let v2236 = (((v2135 * v2232) + (v2134 * v2233)) + (v2136 * v2234));
																		let v2237 = (((v2147 * v2232) + (v2148 * v2233)) + (v2149 * v2234));
																		var v2238 = true;
																		if (!(v2221 > v2228)) {
																			v2238 = ((v2221 == v2228) & (v2223 > v2230));
																		}
																		let v2239 = (v2238 != ((select(v2223, v2230, v2238) * select(v2228, v2221, v2238)) > (select(v2221, v2228, v2238) * select(v2230, v2223, v2238))));
																		var v2240 = true;
																		if (!(v2228 > v2235)) {
																			v2240 = ((v2228 == v2235) & (v2230 > v2237));
																		}
																		var v2241 = v2215;
																		if (!(v2239 != (v2240 != ((select(v2230, v2237, v2240) * select(v2235, v2228, v2240)) > (select(v2228, v2235, v2240) * select(v2237, v2230, v2240)))))) {
																			var v2242 = true;
																			if (!(v2235 > v2221)) {
																				v2242 = ((v2235 == v2221) & (v2237 > v2223));
																			}
																			var v2243 = v2215;
																			if (!(v2239 != (v2242 != ((select(v2237, v2223, v2242) * select(v2221, v2235, v2242)) > (select(v2235, v2221, v2242) * select(v2223, v2237, v2242)))))) {
																				let v2244 = (v2228 - v2221);
																				let v2245 = (v2229 - v2222);
																				let v2246 = (v2230 - v2223);
																				let v2247 = (v2235 - v2221);
																				let v2248 = (v2236 - v2222);
																				let v2249 = (v2237 - v2223);
																				let v2250 = ((!(((v2223 * ((v2244 * v2248) - (v2245 * v2247))) + ((v2221 * ((v2245 * v2249) - (v2246 * v2248))) + (v2222 * ((v2246 * v2247) - (v2244 * v2249))))) > 0f)) != v2239);
																				v2243 = (select(0u, select(4294967295u, 1u, v2239), v2250) + v2215);
																			}
																			v2241 = v2243;
																		}
																		let v2251 = (v2214 + 1u);
																		if (v2251 == v2171) {
																			v2213 = v2241;
																			break;
																		}
																		else {
																			v2211 = v2251;
																			v2212 = v2241;
																			continue;
																		}
																	}
																	v2208 = v2213;
																}
																var v2252 = u32();
																var v2253 = u32();
																var v2254 = f32();
																var v2255 = true;
																if (v2169 != 0u) {
																	let v2256 = (v2169 + 4294967295u);
																	let v2257 = stack[v2256 * 2u];
																	let v2258 = stack[v2256 * 2u + 1u];
																	v2252 = v2256;
																	v2253 = v2257;
																	v2254 = bitcast<f32>(v2258);
																	v2255 = false;
																}
																if v2255 {
																	v2161 = v2208;
																	break;
																}
																else {
																	v2157 = v2208;
																	v2158 = v2254;
																	v2159 = v2253;
																	v2160 = v2252;
																	continue;
																}
															}
															v2133 = (i32((v2161 * v2057.y)) > i32(0u));
														}
														v2066 = v2133;
													}
													v2058 = v2066;
												}
												v2045 = v2058;
											}
											v2004 = select(1f, 3e+38f, v2045);
										}
										v2003 = v2004;
									}
									v1744 = v2003;
								}
								if (v1744 <= v35) {
									let v2259 = v1188 + u32(i32(((v1190 + v7) << 6u)) >> 2u);
									atomicAdd(&counts_[v2259 + 1u], u32(1u));
								}
							}
							let v2260 = (v1190 + 1u);
							if (v2260 == v8) {
								break;
							}
							else {
								v1189 = v2260;
								continue;
							}
						}
					}
				}
			}
		}
	}
}
