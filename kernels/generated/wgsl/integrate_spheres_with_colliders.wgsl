@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(24) var<storage, read> collider_bvh_: array<vec4u>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(28) var<storage, read> bodies_: array<vec2u>;
@group(0) @binding(30) var<storage, read_write> impulse_sums_: array<atomic<u32>>;
@group(0) @binding(32) var<storage, read> state_: array<vec4u>;
@group(0) @binding(36) var<storage, read_write> point_: array<vec4u>;
@group(0) @binding(37) var<storage, read_write> motion_: array<vec4u>;
@group(0) @binding(38) var<storage, read_write> cell_: array<u32>;
@group(0) @binding(39) var<storage, read_write> cell_count_: array<atomic<u32>>;
@group(0) @binding(40) var<storage, read_write> arrival_: array<u32>;
@group(0) @binding(41) var<storage, read_write> cell_last_: array<atomic<u32>>;
@group(0) @binding(64) var<storage, read> pool_: array<vec4u>;
fn wide_from_float(x: f32) -> vec2u {
	let size = trunc(abs(x));
	let high = floor(size * 0x1p-32f);
	return negate_if(vec2u(u32(size - high * 0x1p32f), u32(high)), x < 0.0);
}
fn negate_if(x: vec2u, negates: bool) -> vec2u {
	return select(x, wide_add(~x, vec2u(1u, 0u)), negates);
}
fn wide_add(a: vec2u, b: vec2u) -> vec2u {
	return a + b + vec2u(0u, u32(a.x > ~b.x));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var local0: array<u32, 8>;
	var stack: array<u32, 160>;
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
		let v7 = signature_[16u].x;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[18u].x;
			let v10 = v9 + v6;
			let v11 = point_[v10];
			let v12 = bitcast<f32>(v11.x);
			let v13 = bitcast<f32>(v11.y);
			let v14 = bitcast<f32>(v11.z);
			let v15 = signature_[18u].z;
			let v16 = v15 + v6;
			let v17 = motion_[v16];
			let v18 = bitcast<f32>(v17.x);
			let v19 = bitcast<f32>(v17.y);
			let v20 = bitcast<f32>(v17.z);
			let v21 = (v17.w > 3221225471u);
			let v22 = (!v21);
			let v23 = bitcast<f32>(signature_[1u].x);
			let v24 = (bitcast<f32>(signature_[1u].w) * v23);
			let v25 = (bitcast<f32>(signature_[2u].x) * v23);
			let v26 = (bitcast<f32>(signature_[2u].y) * v23);
			let v27 = bitcast<f32>(signature_[17u].z);
			let v28 = (v27 * (select(v18, (v18 - v24), v21) + v24));
			let v29 = (v27 * (select(v19, (v19 - v25), v21) + v25));
			let v30 = (v27 * (select(v20, (v20 - v26), v21) + v26));
			let v31 = (v12 + (v23 * v28));
			let v32 = (v13 + (v23 * v29));
			let v33 = (v14 + (v23 * v30));
			let v34 = bitcast<f32>(signature_[1u].y);
			let v35 = bitcast<f32>(signature_[0u].z);
			let v36 = bitcast<f32>(signature_[8u].x);
			let v37 = (signature_[8u].z != 0u);
			var v38 = v30;
			var v39 = v29;
			var v40 = v28;
			var v41 = v33;
			var v42 = v32;
			var v43 = v31;
			if v37 {
				let v44 = bitcast<f32>(signature_[6u].z);
				let v45 = bitcast<f32>(signature_[6u].w);
				let v46 = bitcast<f32>(signature_[7u].x);
				let v47 = (((v44 * v44) + (v45 * v45)) + (v46 * v46));
				var v48 = f32();
				var v49 = f32();
				var v50 = f32();
				var v51 = f32();
				var v52 = f32();
				var v53 = f32();
				var v54 = f32();
				var v55 = f32();
				var v56 = f32();
				var v57 = true;
				if (!((abs(v34) * v47) < 1e-20f)) {
					let v58 = sqrt(v47);
					let v59 = (v58 * (-v34));
					let v60 = (1f / v58);
					let v61 = (v44 * v60);
					let v62 = (v45 * v60);
					let v63 = (v46 * v60);
					let v64 = (abs(v59) < 0.03f);
					var v65 = f32();
					var v66 = true;
					if (!v64) {
						v65 = sin(v59);
						v66 = false;
					}
					var v67 = v65;
					if v66 {
						v67 = (v59 * (1f - ((v59 * v59) / 6f)));
					}
					let v68 = select((1f - cos(v59)), (v59 * (v67 * 0.5f)), v64);
					let v69 = bitcast<f32>(signature_[2u].w);
					let v70 = bitcast<f32>(signature_[3u].x);
					let v71 = bitcast<f32>(signature_[3u].y);
					let v72 = ((v62 * v71) - (v63 * v70));
					let v73 = ((v63 * v69) - (v61 * v71));
					let v74 = ((v61 * v70) - (v62 * v69));
					let v75 = bitcast<f32>(signature_[3u].z);
					let v76 = bitcast<f32>(signature_[3u].w);
					let v77 = bitcast<f32>(signature_[4u].x);
					let v78 = ((v62 * v77) - (v63 * v76));
					let v79 = ((v63 * v75) - (v61 * v77));
					let v80 = ((v61 * v76) - (v62 * v75));
					let v81 = bitcast<f32>(signature_[4u].y);
					let v82 = bitcast<f32>(signature_[4u].z);
					let v83 = bitcast<f32>(signature_[4u].w);
					let v84 = ((v62 * v83) - (v63 * v82));
					let v85 = ((v63 * v81) - (v61 * v83));
					let v86 = ((v61 * v82) - (v62 * v81));
					v48 = ((v83 + (v67 * v86)) + (v68 * ((v61 * v85) - (v62 * v84))));
					v49 = ((v82 + (v67 * v85)) + (v68 * ((v63 * v84) - (v61 * v86))));
					v50 = ((v81 + (v67 * v84)) + (v68 * ((v62 * v86) - (v63 * v85))));
					v51 = ((v77 + (v67 * v80)) + (v68 * ((v61 * v79) - (v62 * v78))));
					v52 = ((v76 + (v67 * v79)) + (v68 * ((v63 * v78) - (v61 * v80))));
					v53 = ((v75 + (v67 * v78)) + (v68 * ((v62 * v80) - (v63 * v79))));
					v54 = ((v69 + (v67 * v72)) + (v68 * ((v62 * v74) - (v63 * v73))));
					v55 = ((v70 + (v67 * v73)) + (v68 * ((v63 * v72) - (v61 * v74))));
					v56 = ((v71 + (v67 * v74)) + (v68 * ((v61 * v73) - (v62 * v72))));
					v57 = false;
				}
				var v87 = v56;
				var v88 = v55;
				var v89 = v54;
				var v90 = v53;
				var v91 = v52;
				var v92 = v51;
				var v93 = v50;
				var v94 = v49;
				var v95 = v48;
				if v57 {
					v87 = bitcast<f32>(signature_[3u].y);
					v88 = bitcast<f32>(signature_[3u].x);
					v89 = bitcast<f32>(signature_[2u].w);
					v90 = bitcast<f32>(signature_[3u].z);
					v91 = bitcast<f32>(signature_[3u].w);
					v92 = bitcast<f32>(signature_[4u].x);
					v93 = bitcast<f32>(signature_[4u].y);
					v94 = bitcast<f32>(signature_[4u].z);
					v95 = bitcast<f32>(signature_[4u].w);
				}
				let v96 = bitcast<f32>(signature_[5u].w);
				let v97 = bitcast<f32>(signature_[6u].x);
				let v98 = bitcast<f32>(signature_[6u].y);
				let v99 = (bitcast<f32>(signature_[5u].x) - (v34 * v96));
				let v100 = (bitcast<f32>(signature_[5u].y) - (v34 * v97));
				let v101 = (bitcast<f32>(signature_[5u].z) - (v34 * v98));
				let v102 = (v31 - v99);
				let v103 = (v32 - v100);
				let v104 = (v33 - v101);
				let v105 = (((v89 * v102) + (v88 * v103)) + (v87 * v104));
				let v106 = (((v90 * v102) + (v91 * v103)) + (v92 * v104));
				let v107 = (((v93 * v102) + (v94 * v103)) + (v95 * v104));
				let v108 = max((bitcast<f32>(signature_[7u].y) - v35), 0f);
				let v109 = max((bitcast<f32>(signature_[7u].z) - v35), 0f);
				let v110 = max((bitcast<f32>(signature_[7u].w) - v35), 0f);
				var v111 = v30;
				var v112 = v29;
				var v113 = v28;
				var v114 = v33;
				var v115 = v32;
				var v116 = v31;
				if ((!(abs(v107) <= v110)) | ((!(abs(v105) <= v108)) | (!(abs(v106) <= v109)))) {
					let v117 = min(max(v105, (-v108)), v108);
					let v118 = min(max(v106, (-v109)), v109);
					let v119 = min(max(v107, (-v110)), v110);
					let v120 = ((v93 * v119) + ((v89 * v117) + (v90 * v118)));
					let v121 = ((v94 * v119) + ((v88 * v117) + (v91 * v118)));
					let v122 = ((v95 * v119) + ((v87 * v117) + (v92 * v118)));
					let v123 = (v96 + ((v45 * v122) - (v46 * v121)));
					let v124 = (v97 + ((v46 * v120) - (v44 * v122)));
					let v125 = (v98 + ((v44 * v121) - (v45 * v120)));
					let v126 = (-v36);
					let v127 = (v28 - v123);
					let v128 = (v29 - v124);
					let v129 = (v30 - v125);
					let v130 = (select(v126, 1f, (v117 == v105)) * ((v87 * v129) + ((v89 * v127) + (v88 * v128))));
					let v131 = (select(v126, 1f, (v118 == v106)) * ((v92 * v129) + ((v90 * v127) + (v91 * v128))));
					let v132 = (select(v126, 1f, (v119 == v107)) * ((v95 * v129) + ((v93 * v127) + (v94 * v128))));
					v111 = (v125 + ((v95 * v132) + ((v87 * v130) + (v92 * v131))));
					v112 = (v124 + ((v94 * v132) + ((v88 * v130) + (v91 * v131))));
					v113 = (v123 + ((v93 * v132) + ((v89 * v130) + (v90 * v131))));
					v114 = (v101 + v122);
					v115 = (v100 + v121);
					v116 = (v99 + v120);
				}
				v38 = v111;
				v39 = v112;
				v40 = v113;
				v41 = v114;
				v42 = v115;
				v43 = v116;
			}
			var v133 = (-3e+38f);
			var v134 = 0u;
			if v22 {
				let v135 = (v35 * 2f);
				let v136 = (v135 * v135);
				let v137 = (signature_[13u].z != 0u);
				let v138 = max(max((bitcast<f32>(signature_[10u].z) - v12), ((v12 - bitcast<f32>(signature_[11u].y)) + 0f)), 0f);
				let v139 = max(max((bitcast<f32>(signature_[10u].w) - v13), ((v13 - bitcast<f32>(signature_[11u].z)) + 0f)), 0f);
				let v140 = max(max((bitcast<f32>(signature_[11u].x) - v14), ((v14 - bitcast<f32>(signature_[11u].w)) + 0f)), 0f);
				let v141 = (((v138 * v138) + (v139 * v139)) + (v140 * v140));
				let v142 = (!(v141 >= v136));
				let v143 = sqrt(v141);
				let v144 = signature_[12u].x;
				let v145 = signature_[13u].x;
				let v146 = bitcast<f32>(signature_[1u].z);
				let v147 = (v35 * 1.5f);
				var v148 = 0u;
				var v149 = 3e+38f;
				var v150 = 0u;
				var v151 = v135;
				var v152 = 0u;
				var v153 = f32();
				var v154 = u32();
				var v155 = f32();
				var v156 = f32();
				loop {
					let v157 = v148;
					let v158 = v149;
					let v159 = v150;
					let v160 = v151;
					let v161 = v152;
					var v162 = v158;
					var v163 = v159;
					var v164 = v160;
					var v165 = 0u;
					var v166 = 3e+38f;
					if v137 {
						var v167 = v143;
						var v168 = 0u;
						var v169 = v160;
						var v170 = v159;
						var v171 = v158;
						if v142 {
							let v172 = collider_bvh_[v144];
							let v173 = collider_bvh_[v144 + 1u];
							let v174 = max(max((bitcast<f32>(v172.x) - v12), ((v12 - bitcast<f32>(v173.x)) + 0f)), 0f);
							let v175 = max(max((bitcast<f32>(v172.y) - v13), ((v13 - bitcast<f32>(v173.y)) + 0f)), 0f);
							let v176 = max(max((bitcast<f32>(v172.z) - v14), ((v14 - bitcast<f32>(v173.z)) + 0f)), 0f);
							let v177 = (v161 == 0u);
							var v178 = v158;
							var v179 = v159;
							var v180 = v160;
							var v181 = 0u;
							var v182 = (((v174 * v174) + (v175 * v175)) + (v176 * v176));
							var v183 = (v173.w | (v172.w << 3u));
							var v184 = 3e+38f;
							var v185 = 0u;
							var v186 = f32();
							var v187 = u32();
							var v188 = f32();
							var v189 = u32();
							var v190 = f32();
							loop {
								let v191 = v178;
								let v192 = v179;
								let v193 = v180;
								let v194 = v181;
								let v195 = v182;
								let v196 = v183;
								let v197 = v184;
								let v198 = v185;
								let v199 = (v195 < v136);
								let v200 = (v196 & 7u);
								var v201 = v195;
								var v202 = v196;
								var v203 = v197;
								var v204 = v198;
								var v205 = v199;
								var v206 = v200;
								if (v199 & (v200 == 0u)) {
									var v207 = v198;
									var v208 = v197;
									var v209 = v196;
									var v210 = f32();
									var v211 = u32();
									var v212 = bool();
									var v213 = u32();
									var v214 = u32();
									var v215 = f32();
									loop {
										let v216 = v207;
										let v217 = v208;
										let v218 = v209;
										let v219 = v144 + (v218 >> 3u) * 2u;
										let v220 = collider_bvh_[v219];
										let v221 = collider_bvh_[v219 + 1u];
										let v222 = (v221.w | (v220.w << 3u));
										let v223 = max(max((bitcast<f32>(v220.x) - v12), ((v12 - bitcast<f32>(v221.x)) + 0f)), 0f);
										let v224 = max(max((bitcast<f32>(v220.y) - v13), ((v13 - bitcast<f32>(v221.y)) + 0f)), 0f);
										let v225 = max(max((bitcast<f32>(v220.z) - v14), ((v14 - bitcast<f32>(v221.z)) + 0f)), 0f);
										let v226 = (((v223 * v223) + (v224 * v224)) + (v225 * v225));
										let v227 = collider_bvh_[v219 + 2u];
										let v228 = collider_bvh_[v219 + 3u];
										let v229 = (v228.w | (v227.w << 3u));
										let v230 = max(max((bitcast<f32>(v227.x) - v12), ((v12 - bitcast<f32>(v228.x)) + 0f)), 0f);
										let v231 = max(max((bitcast<f32>(v227.y) - v13), ((v13 - bitcast<f32>(v228.y)) + 0f)), 0f);
										let v232 = max(max((bitcast<f32>(v227.z) - v14), ((v14 - bitcast<f32>(v228.z)) + 0f)), 0f);
										let v233 = (((v230 * v230) + (v231 * v231)) + (v232 * v232));
										let v234 = (v226 <= v233);
										let v235 = select(v226, v233, v234);
										let v236 = select(v229, v222, v234);
										let v237 = select(v233, v226, v234);
										var v238 = f32();
										var v239 = true;
										if (!(v235 < v136)) {
											v238 = min(v235, v217);
											v239 = false;
										}
										var v240 = v238;
										var v241 = v216;
										if v239 {
											stack[v216 * 2u] = select(v222, v229, v234);
											stack[v216 * 2u + 1u] = bitcast<u32>(v235);
											v240 = v217;
											v241 = (v216 + 1u);
										}
										let v242 = (v237 < v136);
										let v243 = (v236 & 7u);
										if (!(v242 & (v243 == 0u))) {
											v210 = v240;
											v211 = v241;
											v212 = v242;
											v213 = v243;
											v214 = v236;
											v215 = v237;
											break;
										}
										else {
											v207 = v241;
											v208 = v240;
											v209 = v236;
											continue;
										}
									}
									v201 = v215;
									v202 = v214;
									v203 = v210;
									v204 = v211;
									v205 = v212;
									v206 = v213;
								}
								var v244 = f32();
								var v245 = true;
								if (!v205) {
									v244 = min(v201, v203);
									v245 = false;
								}
								var v246 = v191;
								var v247 = v192;
								var v248 = v193;
								var v249 = v194;
								var v250 = v244;
								if v245 {
									var v251 = v194;
									var v252 = v193;
									var v253 = v192;
									var v254 = v191;
									if (v206 != 0u) {
										let v255 = (v202 >> 3u);
										var v256 = 0u;
										var v257 = v194;
										var v258 = v193;
										var v259 = v192;
										var v260 = v191;
										var v261 = f32();
										var v262 = u32();
										var v263 = f32();
										var v264 = u32();
										loop {
											let v265 = v256;
											let v266 = v257;
											let v267 = v258;
											let v268 = v259;
											let v269 = v260;
											let v270 = (v265 + v255);
											let v271 = v145 + v270 * 27u;
											let v272 = colliders_[v271 + 4u];
											var v273 = f32();
											var v274 = u32();
											var v275 = f32();
											var v276 = true;
											if (v272.x != 5u) {
												var v277 = v267;
												var v278 = v268;
												var v279 = v269;
												if v177 {
													let v280 = colliders_[v271 + 18u];
													let v281 = colliders_[v271 + 19u];
													let v282 = (v12 - bitcast<f32>(v280.w));
													let v283 = (v13 - bitcast<f32>(v281.x));
													let v284 = (v14 - bitcast<f32>(v281.y));
													let v285 = colliders_[v271 + 16u];
													let v286 = bitcast<f32>(v285.z);
													let v287 = bitcast<f32>(v285.w);
													let v288 = colliders_[v271 + 17u];
													let v289 = bitcast<f32>(v288.x);
													let v290 = (((v282 * v286) + (v283 * v287)) + (v284 * v289));
													let v291 = bitcast<f32>(v288.y);
													let v292 = bitcast<f32>(v288.z);
													let v293 = bitcast<f32>(v288.w);
													let v294 = (((v282 * v291) + (v283 * v292)) + (v284 * v293));
													let v295 = bitcast<f32>(v280.x);
													let v296 = bitcast<f32>(v280.y);
													let v297 = bitcast<f32>(v280.z);
													let v298 = (((v282 * v295) + (v283 * v296)) + (v284 * v297));
													let v299 = colliders_[v271 + 4u];
													let v300 = bitcast<f32>(v299.y);
													let v301 = bitcast<f32>(v299.z);
													let v302 = bitcast<f32>(v299.w);
													var v303 = f32();
													var v304 = f32();
													var v305 = f32();
													var v306 = f32();
													var v307 = false;
													var v308 = true;
													if (i32(v272.x) >= i32(2u)) {
														var v309 = f32();
														var v310 = f32();
														var v311 = f32();
														var v312 = f32();
														var v313 = false;
														var v314 = true;
														if (i32(v272.x) >= i32(3u)) {
															var v315 = f32();
															var v316 = f32();
															var v317 = f32();
															var v318 = f32();
															var v319 = true;
															if (v272.x == 3u) {
																let v320 = (v294 - min(max(v294, (v300 - v301)), (v301 - v300)));
																let v321 = sqrt(((v298 * v298) + ((v290 * v290) + (v320 * v320))));
																let v322 = (v321 > 1e-12f);
																let v323 = (1f / v321);
																v315 = select(0f, (v298 * v323), v322);
																v316 = select(1f, (v320 * v323), v322);
																v317 = select(0f, (v290 * v323), v322);
																v318 = (v321 - v300);
																v319 = false;
															}
															v309 = v315;
															v310 = v316;
															v311 = v317;
															v312 = v318;
															v313 = v319;
															v314 = false;
														}
														var v324 = v309;
														var v325 = v310;
														var v326 = v311;
														var v327 = v312;
														if v314 {
															let v328 = sqrt(((v290 * v290) + (v298 * v298)));
															var v329 = 1f;
															var v330 = 0f;
															if (v328 > 1e-12f) {
																v329 = (v290 / v328);
																v330 = (v298 / v328);
															}
															let v331 = select(1f, (-1f), (v294 < 0f));
															let v332 = (abs(v328) - v300);
															let v333 = (abs(v294) - v301);
															let v334 = max(v332, 0f);
															let v335 = max(v333, 0f);
															let v336 = sqrt(((v335 * v335) + (v334 * v334)));
															var v337 = f32();
															var v338 = f32();
															var v339 = f32();
															var v340 = true;
															if (!(v336 > 1e-12f)) {
																var v341 = v331;
																var v342 = 0f;
																var v343 = v333;
																if ((!(v333 >= (-1e+30f))) | (!(v333 >= v332))) {
																	let v344 = (!(v332 >= (-1e+30f)));
																	v341 = 0f;
																	v342 = select(1f, 0f, v344);
																	v343 = select(v332, (-1e+30f), v344);
																}
																v337 = v341;
																v338 = v342;
																v339 = v343;
																v340 = false;
															}
															var v345 = v339;
															var v346 = v338;
															var v347 = v337;
															if v340 {
																let v348 = (1f / v336);
																v345 = v336;
																v346 = (v334 * v348);
																v347 = ((v331 * v335) * v348);
															}
															v324 = ((v330 * v346) + 0f);
															v325 = ((v346 * 0f) + v347);
															v326 = ((v329 * v346) + 0f);
															v327 = v345;
														}
														v303 = v324;
														v304 = v325;
														v305 = v326;
														v306 = v327;
														v307 = v313;
														v308 = false;
													}
													var v349 = v303;
													var v350 = v304;
													var v351 = v305;
													var v352 = v306;
													var v353 = false;
													var v354 = v307;
													if v308 {
														var v355 = f32();
														var v356 = f32();
														var v357 = f32();
														var v358 = f32();
														var v359 = true;
														if (i32(v272.x) >= i32(1u)) {
															let v360 = select(1f, (-1f), (v290 < 0f));
															let v361 = select(1f, (-1f), (v294 < 0f));
															let v362 = select(1f, (-1f), (v298 < 0f));
															let v363 = (abs(v290) - v300);
															let v364 = (abs(v294) - v301);
															let v365 = (abs(v298) - v302);
															let v366 = max(v363, 0f);
															let v367 = max(v364, 0f);
															let v368 = max(v365, 0f);
															let v369 = sqrt((((v366 * v366) + (v367 * v367)) + (v368 * v368)));
															var v370 = f32();
															var v371 = f32();
															var v372 = f32();
															var v373 = f32();
															var v374 = true;
															if (!(v369 > 1e-12f)) {
																var v375 = 0f;
																var v376 = v361;
																var v377 = 0f;
																var v378 = v364;
																if select((!(v364 >= v365)), true, (!(v364 >= v363))) {
																	let v379 = (!(v363 >= v365));
																	v375 = select(0f, v362, v379);
																	v376 = 0f;
																	v377 = select(v360, 0f, v379);
																	v378 = select(v363, v365, v379);
																}
																v370 = v375;
																v371 = v376;
																v372 = v377;
																v373 = v378;
																v374 = false;
															}
															var v380 = v370;
															var v381 = v371;
															var v382 = v372;
															var v383 = v373;
															if v374 {
																let v384 = (1f / v369);
																v380 = ((v362 * v368) * v384);
																v381 = ((v361 * v367) * v384);
																v382 = ((v360 * v366) * v384);
																v383 = v369;
															}
															v355 = v380;
															v356 = v381;
															v357 = v382;
															v358 = v383;
															v359 = false;
														}
														var v385 = false;
														var v386 = v307;
														if v359 {
															v385 = true;
															v386 = (v272.x != 0u);
														}
														v349 = v355;
														v350 = v356;
														v351 = v357;
														v352 = v358;
														v353 = v385;
														v354 = v386;
													}
													var v387 = v349;
													var v388 = v350;
													var v389 = v351;
													var v390 = v352;
													var v391 = v353;
													if v354 {
														v387 = v302;
														v388 = v301;
														v389 = v300;
														v390 = (((v290 * v300) + (v294 * v301)) + (v298 * v302));
														v391 = false;
													}
													var v392 = v390;
													var v393 = v389;
													var v394 = v388;
													var v395 = v387;
													if v391 {
														let v396 = sqrt((((v290 * v290) + (v294 * v294)) + (v298 * v298)));
														let v397 = (v396 > 1e-12f);
														let v398 = (1f / v396);
														v392 = (v396 - v300);
														v393 = select(0f, (v290 * v398), v397);
														v394 = select(1f, (v294 * v398), v397);
														v395 = select(0f, (v298 * v398), v397);
													}
													var v399 = v268;
													if (v392 < v135) {
														let v400 = (((v286 * v393) + (v291 * v394)) + (v295 * v395));
														let v401 = (((v287 * v393) + (v292 * v394)) + (v296 * v395));
														let v402 = (((v289 * v393) + (v293 * v394)) + (v297 * v395));
														let v403 = (((v286 * 0f) + (v291 * 0f)) + (v295 * 0f));
														let v404 = (((v287 * 0f) + (v292 * 0f)) + (v296 * 0f));
														let v405 = (((v289 * 0f) + (v293 * 0f)) + (v297 * 0f));
														var v406 = 0u;
														var v407 = true;
														if (v268 != 0u) {
															let v408 = (v392 * v400);
															let v409 = (v392 * v401);
															let v410 = (v392 * v402);
															var v411 = 0u;
															var v412 = bool();
															var v413 = u32();
															loop {
																let v414 = v411;
																let v415 = v414 * 2u;
																let v416 = stack[v415 * 4u + 131u];
																let v417 = bitcast<f32>(v416);
																var v418 = u32();
																var v419 = true;
																var v420 = v414;
																var v421 = true;
																if (v417 <= v392) {
																	let v422 = stack[v415 * 4u + 128u];
																	let v423 = stack[v415 * 4u + 129u];
																	let v424 = stack[v415 * 4u + 130u];
																	var v425 = u32();
																	var v426 = false;
																	var v427 = true;
																	if (!((v417 - ((v410 * bitcast<f32>(v424)) + ((v408 * bitcast<f32>(v422)) + (v409 * bitcast<f32>(v423))))) <= (abs(v417) * 0.3f))) {
																		let v428 = (v414 + 1u);
																		v425 = v428;
																		v426 = true;
																		v427 = (v428 == v268);
																	}
																	v418 = v425;
																	v419 = v426;
																	v420 = v268;
																	v421 = v427;
																}
																if v421 {
																	v412 = v419;
																	v413 = v420;
																	break;
																}
																else {
																	v411 = v418;
																	continue;
																}
															}
															v406 = v413;
															v407 = v412;
														}
														var v429 = v268;
														if v407 {
															var v430 = v406;
															var v431 = v270;
															var v432 = v405;
															var v433 = v404;
															var v434 = v403;
															var v435 = v392;
															var v436 = v402;
															var v437 = v401;
															var v438 = v400;
															if (v406 < v268) {
																let v439 = (abs(v392) * 0.3f);
																var v440 = v406;
																var v441 = v406;
																var v442 = v270;
																var v443 = v405;
																var v444 = v404;
																var v445 = v403;
																var v446 = v392;
																var v447 = v402;
																var v448 = v401;
																var v449 = v400;
																var v450 = f32();
																var v451 = f32();
																var v452 = f32();
																var v453 = f32();
																var v454 = f32();
																var v455 = f32();
																var v456 = f32();
																var v457 = u32();
																var v458 = u32();
																loop {
																	let v459 = v440;
																	let v460 = v441;
																	let v461 = v442;
																	let v462 = v443;
																	let v463 = v444;
																	let v464 = v445;
																	let v465 = v446;
																	let v466 = v447;
																	let v467 = v448;
																	let v468 = v449;
																	let v469 = v459 * 2u;
																	let v470 = stack[v469 * 4u + 128u];
																	let v471 = bitcast<f32>(v470);
																	let v472 = stack[v469 * 4u + 129u];
																	let v473 = bitcast<f32>(v472);
																	let v474 = stack[v469 * 4u + 130u];
																	let v475 = bitcast<f32>(v474);
																	let v476 = stack[v469 * 4u + 131u];
																	let v477 = bitcast<f32>(v476);
																	var v478 = v468;
																	var v479 = v467;
																	var v480 = v466;
																	var v481 = v465;
																	var v482 = v464;
																	var v483 = v463;
																	var v484 = v462;
																	var v485 = v461;
																	var v486 = v460;
																	if (!((v392 - ((v402 * (v475 * v477)) + ((v400 * (v471 * v477)) + (v401 * (v473 * v477))))) <= v439)) {
																		let v487 = stack[v469 * 4u + 135u];
																		let v488 = stack[v469 * 4u + 134u];
																		let v489 = stack[v469 * 4u + 133u];
																		let v490 = stack[v469 * 4u + 132u];
																		let v491 = v460 * 2u;
																		stack[v491 * 4u + 128u] = bitcast<u32>(v468);
																		stack[v491 * 4u + 129u] = bitcast<u32>(v467);
																		stack[v491 * 4u + 130u] = bitcast<u32>(v466);
																		stack[v491 * 4u + 131u] = bitcast<u32>(v465);
																		stack[v491 * 4u + 132u] = bitcast<u32>(v464);
																		stack[v491 * 4u + 133u] = bitcast<u32>(v463);
																		stack[v491 * 4u + 134u] = bitcast<u32>(v462);
																		stack[v491 * 4u + 135u] = v461;
																		v478 = v471;
																		v479 = v473;
																		v480 = v475;
																		v481 = v477;
																		v482 = bitcast<f32>(v490);
																		v483 = bitcast<f32>(v489);
																		v484 = bitcast<f32>(v488);
																		v485 = v487;
																		v486 = (v460 + 1u);
																	}
																	let v492 = (v459 + 1u);
																	if (v492 == v268) {
																		v450 = v478;
																		v451 = v479;
																		v452 = v480;
																		v453 = v481;
																		v454 = v482;
																		v455 = v483;
																		v456 = v484;
																		v457 = v485;
																		v458 = v486;
																		break;
																	}
																	else {
																		v440 = v492;
																		v441 = v486;
																		v442 = v485;
																		v443 = v484;
																		v444 = v483;
																		v445 = v482;
																		v446 = v481;
																		v447 = v480;
																		v448 = v479;
																		v449 = v478;
																		continue;
																	}
																}
																v430 = v458;
																v431 = v457;
																v432 = v456;
																v433 = v455;
																v434 = v454;
																v435 = v453;
																v436 = v452;
																v437 = v451;
																v438 = v450;
															}
															var v493 = v430;
															if (v430 < 4u) {
																let v494 = v430 * 2u;
																stack[v494 * 4u + 128u] = bitcast<u32>(v438);
																stack[v494 * 4u + 129u] = bitcast<u32>(v437);
																stack[v494 * 4u + 130u] = bitcast<u32>(v436);
																stack[v494 * 4u + 131u] = bitcast<u32>(v435);
																stack[v494 * 4u + 132u] = bitcast<u32>(v434);
																stack[v494 * 4u + 133u] = bitcast<u32>(v433);
																stack[v494 * 4u + 134u] = bitcast<u32>(v432);
																stack[v494 * 4u + 135u] = v431;
																v493 = (v430 + 1u);
															}
															v429 = v493;
														}
														v399 = v429;
													}
													let v495 = colliders_[v271 + 22u];
													let v496 = colliders_[v271 + 23u];
													let v497 = bitcast<f32>(v496.y);
													let v498 = bitcast<f32>(v496.z);
													let v499 = bitcast<f32>(v496.w);
													let v500 = colliders_[v271 + 21u];
													let v501 = (v12 - bitcast<f32>(v500.w));
													let v502 = (v13 - bitcast<f32>(v495.x));
													let v503 = (v14 - bitcast<f32>(v495.y));
													let v504 = (bitcast<f32>(v495.z) + ((v498 * v503) - (v499 * v502)));
													let v505 = (bitcast<f32>(v495.w) + ((v499 * v501) - (v497 * v503)));
													let v506 = (bitcast<f32>(v496.x) + ((v497 * v502) - (v498 * v501)));
													let v507 = colliders_[v271 + 2u];
													let v508 = (bitcast<f32>(v507.z) + (sqrt(((v506 * v506) + ((v504 * v504) + (v505 * v505)))) * 2f));
													let v509 = colliders_[v271 + 24u];
													let v510 = (v392 - (v23 * v508));
													v277 = min(v267, v510);
													v278 = v399;
													v279 = min(v269, (v510 - select(3e+38f, (v146 * v508), (v509.w == 4294967295u))));
												}
												v273 = v277;
												v274 = v278;
												v275 = v279;
												v276 = false;
											}
											var v511 = v275;
											var v512 = v274;
											var v513 = v273;
											var v514 = v266;
											if v276 {
												let v515 = (v266 + 1u);
												let v516 = (v266 - v161);
												if (v516 < 8u) {
													local0[v516] = v270;
												}
												v511 = v269;
												v512 = v268;
												v513 = v267;
												v514 = v515;
											}
											let v517 = (v265 + 1u);
											if (v517 == v206) {
												v261 = v511;
												v262 = v512;
												v263 = v513;
												v264 = v514;
												break;
											}
											else {
												v256 = v517;
												v257 = v514;
												v258 = v513;
												v259 = v512;
												v260 = v511;
												continue;
											}
										}
										v251 = v264;
										v252 = v263;
										v253 = v262;
										v254 = v261;
									}
									v246 = v254;
									v247 = v253;
									v248 = v252;
									v249 = v251;
									v250 = v203;
								}
								var v518 = u32();
								var v519 = u32();
								var v520 = f32();
								var v521 = true;
								if (v204 != 0u) {
									let v522 = (v204 + 4294967295u);
									let v523 = stack[v522 * 2u];
									let v524 = stack[v522 * 2u + 1u];
									v518 = v522;
									v519 = v523;
									v520 = bitcast<f32>(v524);
									v521 = false;
								}
								if v521 {
									v186 = v246;
									v187 = v247;
									v188 = v248;
									v189 = v249;
									v190 = v250;
									break;
								}
								else {
									v178 = v246;
									v179 = v247;
									v180 = v248;
									v181 = v249;
									v182 = v520;
									v183 = v519;
									v184 = v250;
									v185 = v518;
									continue;
								}
							}
							v167 = sqrt(v190);
							v168 = v189;
							v169 = v188;
							v170 = v187;
							v171 = v186;
						}
						v162 = v171;
						v163 = v170;
						v164 = v169;
						v165 = v168;
						v166 = v167;
					}
					var v525 = v164;
					var v526 = v163;
					var v527 = v162;
					if (v165 != v161) {
						let v528 = min(max((v165 + v157), 1u), 8u);
						var v529 = 0u;
						var v530 = v164;
						var v531 = v163;
						var v532 = v162;
						var v533 = f32();
						var v534 = f32();
						var v535 = u32();
						loop {
							let v536 = v529;
							let v537 = v530;
							let v538 = v531;
							let v539 = v532;
							let v540 = local0[v536];
							let v541 = v145 + v540 * 27u;
							let v542 = colliders_[v541 + 18u];
							let v543 = colliders_[v541 + 19u];
							let v544 = colliders_[v541 + 16u];
							let v545 = bitcast<f32>(v544.z);
							let v546 = bitcast<f32>(v544.w);
							let v547 = colliders_[v541 + 17u];
							let v548 = bitcast<f32>(v547.x);
							let v549 = bitcast<f32>(v547.y);
							let v550 = bitcast<f32>(v547.z);
							let v551 = bitcast<f32>(v547.w);
							let v552 = bitcast<f32>(v542.x);
							let v553 = bitcast<f32>(v542.y);
							let v554 = bitcast<f32>(v542.z);
							let v555 = colliders_[v541 + 5u];
							let v556 = bitcast<f32>(v555.x);
							let v557 = bitcast<f32>(v555.y);
							let v558 = bitcast<f32>(v555.z);
							let v559 = bitcast<f32>(v555.w);
							let v560 = colliders_[v541 + 6u];
							let v561 = bitcast<f32>(v560.x);
							let v562 = bitcast<f32>(v560.y);
							let v563 = bitcast<f32>(v560.z);
							let v564 = bitcast<f32>(v560.w);
							let v565 = colliders_[v541 + 7u];
							let v566 = bitcast<f32>(v565.x);
							let v567 = colliders_[v541 + 9u];
							let v568 = bitcast<f32>(v567.z);
							let v569 = bitcast<f32>(v567.w);
							let v570 = colliders_[v541 + 10u];
							let v571 = bitcast<f32>(v570.x);
							let v572 = colliders_[v541 + 8u];
							let v573 = colliders_[v541 + 2u];
							let v574 = (v12 - bitcast<f32>(v542.w));
							let v575 = (v13 - bitcast<f32>(v543.x));
							let v576 = (v14 - bitcast<f32>(v543.y));
							let v577 = (((v574 * v545) + (v575 * v546)) + (v576 * v548));
							let v578 = (((v574 * v549) + (v575 * v550)) + (v576 * v551));
							let v579 = (((v574 * v552) + (v575 * v553)) + (v576 * v554));
							let v580 = select(0f, (v23 + bitcast<f32>(v573.w)), (bitcast<f32>(v573.z) > 0f));
							let v581 = ((v579 * bitcast<f32>(v572.w)) + ((v578 * bitcast<f32>(v572.x)) + (v577 * bitcast<f32>(v565.y))));
							let v582 = ((v579 * bitcast<f32>(v567.x)) + ((v578 * bitcast<f32>(v572.y)) + (v577 * bitcast<f32>(v565.z))));
							let v583 = ((v579 * bitcast<f32>(v567.y)) + ((v578 * bitcast<f32>(v572.z)) + (v577 * bitcast<f32>(v565.w))));
							let v584 = colliders_[v541 + 3u];
							let v585 = colliders_[v541];
							let v586 = v585.x + (v584.x * u32(min(max((bitcast<f32>(v584.y) * v580), 0f), 7f))) * 2u;
							let v587 = pool_[v586];
							let v588 = pool_[v586 + 1u];
							let v589 = (v568 * max(max((bitcast<f32>(v587.x) - v581), ((v581 - bitcast<f32>(v588.x)) + 0f)), 0f));
							let v590 = (v569 * max(max((bitcast<f32>(v587.y) - v582), ((v582 - bitcast<f32>(v588.y)) + 0f)), 0f));
							let v591 = (v571 * max(max((bitcast<f32>(v587.z) - v583), ((v583 - bitcast<f32>(v588.z)) + 0f)), 0f));
							let v592 = (!(v580 == 0f));
							let v593 = (!((((v563 * ((v557 * v562) - (v558 * v561))) + (((v558 * v559) - (v556 * v562)) * v564)) + (((v556 * v561) - (v557 * v559)) * v566)) > 0f));
							var v594 = 0f;
							var v595 = 0u;
							var v596 = false;
							var v597 = 0f;
							var v598 = 0f;
							var v599 = 0f;
							var v600 = v136;
							var v601 = false;
							var v602 = (((v589 * v589) + (v590 * v590)) + (v591 * v591));
							var v603 = (v588.w | (v587.w << 3u));
							var v604 = 3e+38f;
							var v605 = 0u;
							var v606 = f32();
							var v607 = u32();
							var v608 = bool();
							var v609 = f32();
							var v610 = f32();
							var v611 = f32();
							var v612 = f32();
							var v613 = bool();
							var v614 = f32();
							loop {
								let v615 = v594;
								let v616 = v595;
								let v617 = v596;
								let v618 = v597;
								let v619 = v598;
								let v620 = v599;
								let v621 = v600;
								let v622 = v601;
								let v623 = v602;
								let v624 = v603;
								let v625 = v604;
								let v626 = v605;
								let v627 = (v623 < v621);
								let v628 = (v624 & 7u);
								var v629 = v623;
								var v630 = v624;
								var v631 = v625;
								var v632 = v626;
								var v633 = v627;
								var v634 = v628;
								if (v627 & (v628 == 0u)) {
									var v635 = v626;
									var v636 = v625;
									var v637 = v624;
									var v638 = f32();
									var v639 = u32();
									var v640 = bool();
									var v641 = u32();
									var v642 = u32();
									var v643 = f32();
									loop {
										let v644 = v635;
										let v645 = v636;
										let v646 = v637;
										let v647 = v586 + (v646 >> 3u) * 2u;
										let v648 = pool_[v647];
										let v649 = pool_[v647 + 1u];
										let v650 = (v649.w | (v648.w << 3u));
										let v651 = (v568 * max(max((bitcast<f32>(v648.x) - v581), ((v581 - bitcast<f32>(v649.x)) + 0f)), 0f));
										let v652 = (v569 * max(max((bitcast<f32>(v648.y) - v582), ((v582 - bitcast<f32>(v649.y)) + 0f)), 0f));
										let v653 = (v571 * max(max((bitcast<f32>(v648.z) - v583), ((v583 - bitcast<f32>(v649.z)) + 0f)), 0f));
										let v654 = (((v651 * v651) + (v652 * v652)) + (v653 * v653));
										let v655 = pool_[v647 + 2u];
										let v656 = pool_[v647 + 3u];
										let v657 = (v656.w | (v655.w << 3u));
										let v658 = (v568 * max(max((bitcast<f32>(v655.x) - v581), ((v581 - bitcast<f32>(v656.x)) + 0f)), 0f));
										let v659 = (v569 * max(max((bitcast<f32>(v655.y) - v582), ((v582 - bitcast<f32>(v656.y)) + 0f)), 0f));
										let v660 = (v571 * max(max((bitcast<f32>(v655.z) - v583), ((v583 - bitcast<f32>(v656.z)) + 0f)), 0f));
										let v661 = (((v658 * v658) + (v659 * v659)) + (v660 * v660));
										let v662 = (v654 <= v661);
										let v663 = select(v654, v661, v662);
										let v664 = select(v657, v650, v662);
										let v665 = select(v661, v654, v662);
										var v666 = f32();
										var v667 = true;
										if (!(v663 < v621)) {
											v666 = min(v663, v645);
											v667 = false;
										}
										var v668 = v666;
										var v669 = v644;
										if v667 {
											stack[v644 * 2u] = select(v650, v657, v662);
											stack[v644 * 2u + 1u] = bitcast<u32>(v663);
											v668 = v645;
											v669 = (v644 + 1u);
										}
										let v670 = (v665 < v621);
										let v671 = (v664 & 7u);
										if (!(v670 & (v671 == 0u))) {
											v638 = v668;
											v639 = v669;
											v640 = v670;
											v641 = v671;
											v642 = v664;
											v643 = v665;
											break;
										}
										else {
											v635 = v669;
											v636 = v668;
											v637 = v664;
											continue;
										}
									}
									v629 = v643;
									v630 = v642;
									v631 = v638;
									v632 = v639;
									v633 = v640;
									v634 = v641;
								}
								var v672 = f32();
								var v673 = true;
								if (!v633) {
									v672 = min(v629, v631);
									v673 = false;
								}
								var v674 = v615;
								var v675 = v616;
								var v676 = v617;
								var v677 = v618;
								var v678 = v619;
								var v679 = v620;
								var v680 = v621;
								var v681 = v622;
								var v682 = v672;
								if v673 {
									var v683 = v622;
									var v684 = v621;
									var v685 = v620;
									var v686 = v619;
									var v687 = v618;
									var v688 = v617;
									var v689 = v616;
									var v690 = v615;
									if (v634 != 0u) {
										let v691 = (v630 >> 3u);
										let v692 = colliders_[v541];
										var v693 = 0u;
										var v694 = v621;
										var v695 = v620;
										var v696 = v619;
										var v697 = v618;
										var v698 = v617;
										var v699 = v616;
										var v700 = v615;
										var v701 = f32();
										var v702 = u32();
										var v703 = bool();
										var v704 = f32();
										var v705 = f32();
										var v706 = f32();
										var v707 = f32();
										loop {
											let v708 = v693;
											let v709 = v694;
											let v710 = v695;
											let v711 = v696;
											let v712 = v697;
											let v713 = v698;
											let v714 = v699;
											let v715 = v700;
											let v716 = (v708 + v691);
											let v717 = (v716 * 3u);
											let v718 = v692.z + v717;
											let v719 = pool_[v718];
											let v720 = bitcast<f32>(v719.x);
											let v721 = bitcast<f32>(v719.y);
											let v722 = bitcast<f32>(v719.z);
											let v723 = pool_[v718 + 1u];
											let v724 = bitcast<f32>(v723.x);
											let v725 = bitcast<f32>(v723.y);
											let v726 = bitcast<f32>(v723.z);
											let v727 = pool_[v718 + 2u];
											let v728 = bitcast<f32>(v727.x);
											let v729 = bitcast<f32>(v727.y);
											let v730 = bitcast<f32>(v727.z);
											var v731 = v720;
											var v732 = v721;
											var v733 = v722;
											var v734 = v724;
											var v735 = v725;
											var v736 = v726;
											var v737 = v728;
											var v738 = v729;
											var v739 = v730;
											if v592 {
												let v740 = colliders_[v541 + 2u];
												let v741 = v740.x + v717;
												let v742 = pool_[v741];
												let v743 = pool_[v741 + 1u];
												let v744 = pool_[v741 + 2u];
												v731 = (v720 - (v580 * bitcast<f32>(v742.x)));
												v732 = (v721 - (v580 * bitcast<f32>(v742.y)));
												v733 = (v722 - (v580 * bitcast<f32>(v742.z)));
												v734 = (v724 - (v580 * bitcast<f32>(v743.x)));
												v735 = (v725 - (v580 * bitcast<f32>(v743.y)));
												v736 = (v726 - (v580 * bitcast<f32>(v743.z)));
												v737 = (v728 - (v580 * bitcast<f32>(v744.x)));
												v738 = (v729 - (v580 * bitcast<f32>(v744.y)));
												v739 = (v730 - (v580 * bitcast<f32>(v744.z)));
											}
											let v745 = (v731 - v581);
											let v746 = (v732 - v582);
											let v747 = (v733 - v583);
											let v748 = (v734 - v581);
											let v749 = (v735 - v582);
											let v750 = (v736 - v583);
											let v751 = (v737 - v581);
											let v752 = (v738 - v582);
											let v753 = (v739 - v583);
											let v754 = (v568 * max(max(min(min(v745, v748), v751), (0f - max(max(v745, v748), v751))), 0f));
											let v755 = (v569 * max(max(min(min(v746, v749), v752), (0f - max(max(v746, v749), v752))), 0f));
											let v756 = (v571 * max(max(min(min(v747, v750), v753), (0f - max(max(v747, v750), v753))), 0f));
											var v757 = v715;
											var v758 = v714;
											var v759 = v713;
											var v760 = v712;
											var v761 = v711;
											var v762 = v710;
											var v763 = v709;
											if (!((((v754 * v754) + (v755 * v755)) + (v756 * v756)) >= v709)) {
												let v764 = (((v556 * v745) + (v559 * v746)) + (v563 * v747));
												let v765 = (((v557 * v745) + (v561 * v746)) + (v564 * v747));
												let v766 = (((v558 * v745) + (v562 * v746)) + (v566 * v747));
												let v767 = (((v556 * v748) + (v559 * v749)) + (v563 * v750));
												let v768 = (((v557 * v748) + (v561 * v749)) + (v564 * v750));
												let v769 = (((v558 * v748) + (v562 * v749)) + (v566 * v750));
												let v770 = (((v556 * v751) + (v559 * v752)) + (v563 * v753));
												let v771 = (((v557 * v751) + (v561 * v752)) + (v564 * v753));
												let v772 = (((v558 * v751) + (v562 * v752)) + (v566 * v753));
												let v773 = (v767 - v764);
												let v774 = (v768 - v765);
												let v775 = (v769 - v766);
												let v776 = (v770 - v767);
												let v777 = (v771 - v768);
												let v778 = (v772 - v769);
												let v779 = (v764 - v770);
												let v780 = (v765 - v771);
												let v781 = (v766 - v772);
												let v782 = ((v774 * v778) - (v775 * v777));
												let v783 = ((v775 * v776) - (v773 * v778));
												let v784 = ((v773 * v777) - (v774 * v776));
												let v785 = inverseSqrt((((v784 * v784) + ((v782 * v782) + (v783 * v783))) + 1e-30f));
												let v786 = (v782 * v785);
												let v787 = (v783 * v785);
												let v788 = (v784 * v785);
												let v789 = ((v766 * v788) + ((v764 * v786) + (v765 * v787)));
												let v790 = (-v789);
												var v791 = v709;
												var v792 = v710;
												var v793 = v711;
												var v794 = v712;
												var v795 = v713;
												var v796 = v714;
												var v797 = v715;
												if (!((v789 * v789) >= v709)) {
													let v798 = ((((((v764 * v774) - (v765 * v773)) * v788) + ((((v765 * v775) - (v766 * v774)) * v786) + (((v766 * v773) - (v764 * v775)) * v787))) > 0f) & (((((v767 * v777) - (v768 * v776)) * v788) + ((((v768 * v778) - (v769 * v777)) * v786) + (((v769 * v776) - (v767 * v778)) * v787))) > 0f));
													var v799 = f32();
													var v800 = f32();
													var v801 = f32();
													var v802 = false;
													var v803 = true;
													if (!((((((v770 * v780) - (v771 * v779)) * v788) + ((((v771 * v781) - (v772 * v780)) * v786) + (((v772 * v779) - (v770 * v781)) * v787))) > 0f) & v798)) {
														let v804 = min(max(((-((v766 * v775) + ((v764 * v773) + (v765 * v774)))) / (((v775 * v775) + ((v773 * v773) + (v774 * v774))) + 1e-36f)), 0f), 1f);
														let v805 = (v764 + (v773 * v804));
														let v806 = (v765 + (v774 * v804));
														let v807 = (v766 + (v775 * v804));
														let v808 = min(max(((-((v769 * v778) + ((v767 * v776) + (v768 * v777)))) / (((v778 * v778) + ((v776 * v776) + (v777 * v777))) + 1e-36f)), 0f), 1f);
														let v809 = (v767 + (v776 * v808));
														let v810 = (v768 + (v777 * v808));
														let v811 = (v769 + (v778 * v808));
														let v812 = (((v807 * v807) + ((v805 * v805) + (v806 * v806))) < ((v811 * v811) + ((v809 * v809) + (v810 * v810))));
														let v813 = select(v809, v805, v812);
														let v814 = select(v810, v806, v812);
														let v815 = select(v811, v807, v812);
														let v816 = min(max(((-((v772 * v781) + ((v770 * v779) + (v771 * v780)))) / (((v781 * v781) + ((v779 * v779) + (v780 * v780))) + 1e-36f)), 0f), 1f);
														let v817 = (v770 + (v779 * v816));
														let v818 = (v771 + (v780 * v816));
														let v819 = (v772 + (v781 * v816));
														let v820 = (((v815 * v815) + ((v813 * v813) + (v814 * v814))) < ((v819 * v819) + ((v817 * v817) + (v818 * v818))));
														let v821 = select(v817, v813, v820);
														let v822 = select(v818, v814, v820);
														let v823 = select(v819, v815, v820);
														v799 = (-v823);
														v800 = (-v822);
														v801 = (-v821);
														v802 = (((v823 * v823) + ((v821 * v821) + (v822 * v822))) < v709);
														v803 = false;
													}
													var v824 = v799;
													var v825 = v800;
													var v826 = v801;
													var v827 = v802;
													if v803 {
														v824 = (v788 * v790);
														v825 = (v787 * v790);
														v826 = (v786 * v790);
														v827 = true;
													}
													var v828 = v709;
													var v829 = v710;
													var v830 = v711;
													var v831 = v712;
													var v832 = v713;
													var v833 = v714;
													var v834 = v715;
													if v827 {
														let v835 = (((v786 * v826) + (v787 * v825)) + (v788 * v824));
														let v836 = (((v826 * v826) + (v825 * v825)) + (v824 * v824));
														let v837 = (v836 > 1e-24f);
														let v838 = select(v786, v826, v837);
														let v839 = select(v787, v825, v837);
														let v840 = select(v788, v824, v837);
														var v841 = 0f;
														if ((v835 * v835) > (v836 * 0.9f)) {
															let v842 = v718 + u32((v593 != (!(v835 > 0f))));
															let v843 = pool_[v842];
															v841 = bitcast<f32>(v843.w);
														}
														v828 = v836;
														v829 = v838;
														v830 = v839;
														v831 = v840;
														v832 = true;
														v833 = v716;
														v834 = v841;
													}
													v791 = v828;
													v792 = v829;
													v793 = v830;
													v794 = v831;
													v795 = v832;
													v796 = v833;
													v797 = v834;
												}
												v757 = v797;
												v758 = v796;
												v759 = v795;
												v760 = v794;
												v761 = v793;
												v762 = v792;
												v763 = v791;
											}
											let v844 = (v708 + 1u);
											if (v844 == v634) {
												v701 = v757;
												v702 = v758;
												v703 = v759;
												v704 = v760;
												v705 = v761;
												v706 = v762;
												v707 = v763;
												break;
											}
											else {
												v693 = v844;
												v694 = v763;
												v695 = v762;
												v696 = v761;
												v697 = v760;
												v698 = v759;
												v699 = v758;
												v700 = v757;
												continue;
											}
										}
										v683 = true;
										v684 = v707;
										v685 = v706;
										v686 = v705;
										v687 = v704;
										v688 = v703;
										v689 = v702;
										v690 = v701;
									}
									v674 = v690;
									v675 = v689;
									v676 = v688;
									v677 = v687;
									v678 = v686;
									v679 = v685;
									v680 = v684;
									v681 = v683;
									v682 = v631;
								}
								var v845 = u32();
								var v846 = u32();
								var v847 = f32();
								var v848 = true;
								if (v632 != 0u) {
									let v849 = (v632 + 4294967295u);
									let v850 = stack[v849 * 2u];
									let v851 = stack[v849 * 2u + 1u];
									v845 = v849;
									v846 = v850;
									v847 = bitcast<f32>(v851);
									v848 = false;
								}
								if v848 {
									v606 = v674;
									v607 = v675;
									v608 = v676;
									v609 = v677;
									v610 = v678;
									v611 = v679;
									v612 = v680;
									v613 = v681;
									v614 = v682;
									break;
								}
								else {
									v594 = v674;
									v595 = v675;
									v596 = v676;
									v597 = v677;
									v598 = v678;
									v599 = v679;
									v600 = v680;
									v601 = v681;
									v602 = v847;
									v603 = v846;
									v604 = v682;
									v605 = v845;
									continue;
								}
							}
							let v852 = select(select(max(sqrt(v614), v135), v135, v613), sqrt(v612), v608);
							let v853 = inverseSqrt((((v609 * v609) + ((v610 * v610) + (v611 * v611))) + 1e-30f));
							let v854 = (v611 * v853);
							let v855 = (v610 * v853);
							let v856 = (v609 * v853);
							let v857 = min(min(v568, v569), v571);
							let v858 = max(max((((v556 * v556) + (v557 * v557)) + (v558 * v558)), (((v559 * v559) + (v561 * v561)) + (v562 * v562))), (((v563 * v563) + (v564 * v564)) + (v566 * v566)));
							let v859 = (select(0f, v857, ((v857 * v857) > (v858 * 0.6f))) * v606);
							var v860 = v538;
							if (v852 < v135) {
								let v861 = ((v552 * v856) + ((v545 * v854) + (v549 * v855)));
								let v862 = ((v553 * v856) + ((v546 * v854) + (v550 * v855)));
								let v863 = ((v554 * v856) + ((v548 * v854) + (v551 * v855)));
								let v864 = (((v545 * 0f) + (v549 * 0f)) + (v552 * 0f));
								let v865 = (((v546 * 0f) + (v550 * 0f)) + (v553 * 0f));
								let v866 = (((v548 * 0f) + (v551 * 0f)) + (v554 * 0f));
								let v867 = ((v607 << 12u) | v540);
								var v868 = 0u;
								var v869 = true;
								if (v538 != 0u) {
									let v870 = (v852 * v861);
									let v871 = (v852 * v862);
									let v872 = (v852 * v863);
									var v873 = 0u;
									var v874 = bool();
									var v875 = u32();
									loop {
										let v876 = v873;
										let v877 = v876 * 2u;
										let v878 = stack[v877 * 4u + 131u];
										let v879 = bitcast<f32>(v878);
										var v880 = u32();
										var v881 = true;
										var v882 = v876;
										var v883 = true;
										if (v879 <= v852) {
											let v884 = stack[v877 * 4u + 128u];
											let v885 = stack[v877 * 4u + 129u];
											let v886 = stack[v877 * 4u + 130u];
											var v887 = u32();
											var v888 = false;
											var v889 = true;
											if (!((v879 - ((v872 * bitcast<f32>(v886)) + ((v870 * bitcast<f32>(v884)) + (v871 * bitcast<f32>(v885))))) <= (abs(v879) * 0.3f))) {
												let v890 = (v876 + 1u);
												v887 = v890;
												v888 = true;
												v889 = (v890 == v538);
											}
											v880 = v887;
											v881 = v888;
											v882 = v538;
											v883 = v889;
										}
										if v883 {
											v874 = v881;
											v875 = v882;
											break;
										}
										else {
											v873 = v880;
											continue;
										}
									}
									v868 = v875;
									v869 = v874;
								}
								var v891 = v538;
								if v869 {
									var v892 = v868;
									var v893 = v867;
									var v894 = v866;
									var v895 = v865;
									var v896 = v864;
									var v897 = v852;
									var v898 = v863;
									var v899 = v862;
									var v900 = v861;
									if (v868 < v538) {
										let v901 = (abs(v852) * 0.3f);
										var v902 = v868;
										var v903 = v868;
										var v904 = v867;
										var v905 = v866;
										var v906 = v865;
										var v907 = v864;
										var v908 = v852;
										var v909 = v863;
										var v910 = v862;
										var v911 = v861;
										var v912 = f32();
										var v913 = f32();
										var v914 = f32();
										var v915 = f32();
										var v916 = f32();
										var v917 = f32();
										var v918 = f32();
										var v919 = u32();
										var v920 = u32();
										loop {
											let v921 = v902;
											let v922 = v903;
											let v923 = v904;
											let v924 = v905;
											let v925 = v906;
											let v926 = v907;
											let v927 = v908;
											let v928 = v909;
											let v929 = v910;
											let v930 = v911;
											let v931 = v921 * 2u;
											let v932 = stack[v931 * 4u + 128u];
											let v933 = bitcast<f32>(v932);
											let v934 = stack[v931 * 4u + 129u];
											let v935 = bitcast<f32>(v934);
											let v936 = stack[v931 * 4u + 130u];
											let v937 = bitcast<f32>(v936);
											let v938 = stack[v931 * 4u + 131u];
											let v939 = bitcast<f32>(v938);
											var v940 = v930;
											var v941 = v929;
											var v942 = v928;
											var v943 = v927;
											var v944 = v926;
											var v945 = v925;
											var v946 = v924;
											var v947 = v923;
											var v948 = v922;
											if (!((v852 - ((v863 * (v937 * v939)) + ((v861 * (v933 * v939)) + (v862 * (v935 * v939))))) <= v901)) {
												let v949 = stack[v931 * 4u + 135u];
												let v950 = stack[v931 * 4u + 134u];
												let v951 = stack[v931 * 4u + 133u];
												let v952 = stack[v931 * 4u + 132u];
												let v953 = v922 * 2u;
												stack[v953 * 4u + 128u] = bitcast<u32>(v930);
												stack[v953 * 4u + 129u] = bitcast<u32>(v929);
												stack[v953 * 4u + 130u] = bitcast<u32>(v928);
												stack[v953 * 4u + 131u] = bitcast<u32>(v927);
												stack[v953 * 4u + 132u] = bitcast<u32>(v926);
												stack[v953 * 4u + 133u] = bitcast<u32>(v925);
												stack[v953 * 4u + 134u] = bitcast<u32>(v924);
												stack[v953 * 4u + 135u] = v923;
												v940 = v933;
												v941 = v935;
												v942 = v937;
												v943 = v939;
												v944 = bitcast<f32>(v952);
												v945 = bitcast<f32>(v951);
												v946 = bitcast<f32>(v950);
												v947 = v949;
												v948 = (v922 + 1u);
											}
											let v954 = (v921 + 1u);
											if (v954 == v538) {
												v912 = v940;
												v913 = v941;
												v914 = v942;
												v915 = v943;
												v916 = v944;
												v917 = v945;
												v918 = v946;
												v919 = v947;
												v920 = v948;
												break;
											}
											else {
												v902 = v954;
												v903 = v948;
												v904 = v947;
												v905 = v946;
												v906 = v945;
												v907 = v944;
												v908 = v943;
												v909 = v942;
												v910 = v941;
												v911 = v940;
												continue;
											}
										}
										v892 = v920;
										v893 = v919;
										v894 = v918;
										v895 = v917;
										v896 = v916;
										v897 = v915;
										v898 = v914;
										v899 = v913;
										v900 = v912;
									}
									var v955 = v892;
									if (v892 < 4u) {
										let v956 = v892 * 2u;
										stack[v956 * 4u + 128u] = bitcast<u32>(v900);
										stack[v956 * 4u + 129u] = bitcast<u32>(v899);
										stack[v956 * 4u + 130u] = bitcast<u32>(v898);
										stack[v956 * 4u + 131u] = bitcast<u32>(v897);
										stack[v956 * 4u + 132u] = bitcast<u32>(v896);
										stack[v956 * 4u + 133u] = bitcast<u32>(v895);
										stack[v956 * 4u + 134u] = bitcast<u32>(v894);
										stack[v956 * 4u + 135u] = v893;
										v955 = (v892 + 1u);
									}
									v891 = v955;
								}
								let v957 = colliders_[v541 + 3u];
								let v958 = bitcast<f32>(v957.z);
								let v959 = max((v958 * 2f), v147);
								let v960 = select(v959, v135, ((!(v958 > 0f)) | (!(v959 < v135))));
								var v961 = v891;
								if (!select((v859 > (v852 + v960)), true, (v852 >= v960))) {
									let v962 = (v960 * v960);
									let v963 = (v852 * (-0.7f));
									let v964 = (abs(v852) * 0.3f);
									let v965 = (v852 * v854);
									let v966 = (v852 * v855);
									let v967 = (v852 * v856);
									var v968 = v856;
									var v969 = v855;
									var v970 = v854;
									var v971 = v852;
									var v972 = v856;
									var v973 = v855;
									var v974 = v854;
									var v975 = v852;
									var v976 = v891;
									var v977 = 1u;
									var v978 = u32();
									loop {
										let v979 = v968;
										let v980 = v969;
										let v981 = v970;
										let v982 = v971;
										let v983 = v972;
										let v984 = v973;
										let v985 = v974;
										let v986 = v975;
										let v987 = v976;
										let v988 = v977;
										let v989 = colliders_[v541 + 5u];
										let v990 = bitcast<f32>(v989.x);
										let v991 = bitcast<f32>(v989.y);
										let v992 = bitcast<f32>(v989.z);
										let v993 = bitcast<f32>(v989.w);
										let v994 = colliders_[v541 + 6u];
										let v995 = bitcast<f32>(v994.x);
										let v996 = bitcast<f32>(v994.y);
										let v997 = bitcast<f32>(v994.z);
										let v998 = bitcast<f32>(v994.w);
										let v999 = colliders_[v541 + 7u];
										let v1000 = bitcast<f32>(v999.x);
										let v1001 = bitcast<f32>(v999.y);
										let v1002 = bitcast<f32>(v999.z);
										let v1003 = bitcast<f32>(v999.w);
										let v1004 = colliders_[v541 + 8u];
										let v1005 = bitcast<f32>(v1004.x);
										let v1006 = bitcast<f32>(v1004.y);
										let v1007 = bitcast<f32>(v1004.z);
										let v1008 = bitcast<f32>(v1004.w);
										let v1009 = colliders_[v541 + 9u];
										let v1010 = bitcast<f32>(v1009.x);
										let v1011 = bitcast<f32>(v1009.y);
										let v1012 = bitcast<f32>(v1009.z);
										let v1013 = bitcast<f32>(v1009.w);
										let v1014 = colliders_[v541 + 10u];
										let v1015 = bitcast<f32>(v1014.x);
										let v1016 = colliders_[v541 + 2u];
										let v1017 = (((v854 * v990) + (v855 * v991)) + (v856 * v992));
										let v1018 = (((v854 * v993) + (v855 * v995)) + (v856 * v996));
										let v1019 = (((v854 * v997) + (v855 * v998)) + (v856 * v1000));
										let v1020 = (((v985 * v990) + (v984 * v991)) + (v983 * v992));
										let v1021 = (((v985 * v993) + (v984 * v995)) + (v983 * v996));
										let v1022 = (((v985 * v997) + (v984 * v998)) + (v983 * v1000));
										let v1023 = (((v981 * v990) + (v980 * v991)) + (v979 * v992));
										let v1024 = (((v981 * v993) + (v980 * v995)) + (v979 * v996));
										let v1025 = (((v981 * v997) + (v980 * v998)) + (v979 * v1000));
										let v1026 = select(0f, (v23 + bitcast<f32>(v1016.w)), (bitcast<f32>(v1016.z) > 0f));
										let v1027 = (((v577 * v1001) + (v578 * v1005)) + (v579 * v1008));
										let v1028 = (((v577 * v1002) + (v578 * v1006)) + (v579 * v1010));
										let v1029 = (((v577 * v1003) + (v578 * v1007)) + (v579 * v1011));
										let v1030 = colliders_[v541 + 3u];
										let v1031 = colliders_[v541];
										let v1032 = v1031.x + (v1030.x * u32(min(max((bitcast<f32>(v1030.y) * v1026), 0f), 7f))) * 2u;
										let v1033 = pool_[v1032];
										let v1034 = pool_[v1032 + 1u];
										let v1035 = bitcast<f32>(v1034.x);
										let v1036 = bitcast<f32>(v1034.y);
										let v1037 = bitcast<f32>(v1034.z);
										let v1038 = (v1034.w | (v1033.w << 3u));
										let v1039 = (bitcast<f32>(v1033.x) - v1027);
										let v1040 = (bitcast<f32>(v1033.y) - v1028);
										let v1041 = (bitcast<f32>(v1033.z) - v1029);
										let v1042 = (v1035 - v1027);
										let v1043 = (v1036 - v1028);
										let v1044 = (v1037 - v1029);
										var v1045 = 3e+38f;
										if (!(((max((v1017 * v1039), (v1017 * v1042)) + max((v1018 * v1040), (v1018 * v1043))) + max((v1019 * v1041), (v1019 * v1044))) <= v963)) {
											let v1046 = (v988 > 1u);
											var v1047 = (!v1046);
											if v1046 {
												v1047 = (!(((max((v1020 * v1039), (v1020 * v1042)) + max((v1021 * v1040), (v1021 * v1043))) + max((v1022 * v1041), (v1022 * v1044))) <= (v986 * (-0.7f))));
											}
											var v1048 = 3e+38f;
											if v1047 {
												let v1049 = (v988 > 2u);
												var v1050 = (!v1049);
												if v1049 {
													v1050 = (!(((max((v1023 * v1039), (v1023 * v1042)) + max((v1024 * v1040), (v1024 * v1043))) + max((v1025 * v1041), (v1025 * v1044))) <= (v982 * (-0.7f))));
												}
												var v1051 = 3e+38f;
												if v1050 {
													let v1052 = (v1012 * max(max(v1039, ((v1027 - v1035) + 0f)), 0f));
													let v1053 = (v1013 * max(max(v1040, ((v1028 - v1036) + 0f)), 0f));
													let v1054 = (v1015 * max(max(v1041, ((v1029 - v1037) + 0f)), 0f));
													v1051 = (((v1052 * v1052) + (v1053 * v1053)) + (v1054 * v1054));
												}
												v1048 = v1051;
											}
											v1045 = v1048;
										}
										let v1055 = (!(v1026 == 0f));
										let v1056 = (v988 > 1u);
										let v1057 = (!v1056);
										let v1058 = (v986 * (-0.7f));
										let v1059 = (v988 > 2u);
										let v1060 = (!v1059);
										let v1061 = (v982 * (-0.7f));
										let v1062 = (abs(v986) * 0.3f);
										let v1063 = (abs(v982) * 0.3f);
										let v1064 = (v985 * v986);
										let v1065 = (v984 * v986);
										let v1066 = (v983 * v986);
										let v1067 = (v981 * v982);
										let v1068 = (v980 * v982);
										let v1069 = (v979 * v982);
										var v1070 = 0u;
										var v1071 = false;
										var v1072 = 0f;
										var v1073 = 0f;
										var v1074 = 0f;
										var v1075 = v962;
										var v1076 = false;
										var v1077 = v1045;
										var v1078 = v1038;
										var v1079 = 3e+38f;
										var v1080 = 0u;
										var v1081 = u32();
										var v1082 = bool();
										var v1083 = f32();
										var v1084 = f32();
										var v1085 = f32();
										var v1086 = f32();
										var v1087 = bool();
										var v1088 = f32();
										loop {
											let v1089 = v1070;
											let v1090 = v1071;
											let v1091 = v1072;
											let v1092 = v1073;
											let v1093 = v1074;
											let v1094 = v1075;
											let v1095 = v1076;
											let v1096 = v1077;
											let v1097 = v1078;
											let v1098 = v1079;
											let v1099 = v1080;
											let v1100 = (v1096 < v1094);
											let v1101 = (v1097 & 7u);
											var v1102 = v1096;
											var v1103 = v1097;
											var v1104 = v1098;
											var v1105 = v1099;
											var v1106 = v1100;
											var v1107 = v1101;
											if (v1100 & (v1101 == 0u)) {
												var v1108 = v1099;
												var v1109 = v1098;
												var v1110 = v1097;
												var v1111 = f32();
												var v1112 = u32();
												var v1113 = bool();
												var v1114 = u32();
												var v1115 = u32();
												var v1116 = f32();
												loop {
													let v1117 = v1108;
													let v1118 = v1109;
													let v1119 = v1110;
													let v1120 = v1032 + (v1119 >> 3u) * 2u;
													let v1121 = pool_[v1120];
													let v1122 = pool_[v1120 + 1u];
													let v1123 = bitcast<f32>(v1122.x);
													let v1124 = bitcast<f32>(v1122.y);
													let v1125 = bitcast<f32>(v1122.z);
													let v1126 = (v1122.w | (v1121.w << 3u));
													let v1127 = (bitcast<f32>(v1121.x) - v1027);
													let v1128 = (bitcast<f32>(v1121.y) - v1028);
													let v1129 = (bitcast<f32>(v1121.z) - v1029);
													let v1130 = (v1123 - v1027);
													let v1131 = (v1124 - v1028);
													let v1132 = (v1125 - v1029);
													var v1133 = 3e+38f;
													if (!(((max((v1017 * v1127), (v1017 * v1130)) + max((v1018 * v1128), (v1018 * v1131))) + max((v1019 * v1129), (v1019 * v1132))) <= v963)) {
														var v1134 = v1057;
														if v1056 {
															v1134 = (!(((max((v1020 * v1127), (v1020 * v1130)) + max((v1021 * v1128), (v1021 * v1131))) + max((v1022 * v1129), (v1022 * v1132))) <= v1058));
														}
														var v1135 = 3e+38f;
														if v1134 {
															var v1136 = v1060;
															if v1059 {
																v1136 = (!(((max((v1023 * v1127), (v1023 * v1130)) + max((v1024 * v1128), (v1024 * v1131))) + max((v1025 * v1129), (v1025 * v1132))) <= v1061));
															}
															var v1137 = 3e+38f;
															if v1136 {
																let v1138 = (v1012 * max(max(v1127, ((v1027 - v1123) + 0f)), 0f));
																let v1139 = (v1013 * max(max(v1128, ((v1028 - v1124) + 0f)), 0f));
																let v1140 = (v1015 * max(max(v1129, ((v1029 - v1125) + 0f)), 0f));
																v1137 = (((v1138 * v1138) + (v1139 * v1139)) + (v1140 * v1140));
															}
															v1135 = v1137;
														}
														v1133 = v1135;
													}
													let v1141 = pool_[v1120 + 2u];
													let v1142 = pool_[v1120 + 3u];
													let v1143 = bitcast<f32>(v1142.x);
													let v1144 = bitcast<f32>(v1142.y);
													let v1145 = bitcast<f32>(v1142.z);
													let v1146 = (v1142.w | (v1141.w << 3u));
													let v1147 = (bitcast<f32>(v1141.x) - v1027);
													let v1148 = (bitcast<f32>(v1141.y) - v1028);
													let v1149 = (bitcast<f32>(v1141.z) - v1029);
													let v1150 = (v1143 - v1027);
													let v1151 = (v1144 - v1028);
													let v1152 = (v1145 - v1029);
													var v1153 = 3e+38f;
													if (!(((max((v1017 * v1147), (v1017 * v1150)) + max((v1018 * v1148), (v1018 * v1151))) + max((v1019 * v1149), (v1019 * v1152))) <= v963)) {
														var v1154 = v1057;
														if v1056 {
															v1154 = (!(((max((v1020 * v1147), (v1020 * v1150)) + max((v1021 * v1148), (v1021 * v1151))) + max((v1022 * v1149), (v1022 * v1152))) <= v1058));
														}
														var v1155 = 3e+38f;
														if v1154 {
															var v1156 = v1060;
															if v1059 {
																v1156 = (!(((max((v1023 * v1147), (v1023 * v1150)) + max((v1024 * v1148), (v1024 * v1151))) + max((v1025 * v1149), (v1025 * v1152))) <= v1061));
															}
															var v1157 = 3e+38f;
															if v1156 {
																let v1158 = (v1012 * max(max(v1147, ((v1027 - v1143) + 0f)), 0f));
																let v1159 = (v1013 * max(max(v1148, ((v1028 - v1144) + 0f)), 0f));
																let v1160 = (v1015 * max(max(v1149, ((v1029 - v1145) + 0f)), 0f));
																v1157 = (((v1158 * v1158) + (v1159 * v1159)) + (v1160 * v1160));
															}
															v1155 = v1157;
														}
														v1153 = v1155;
													}
													let v1161 = (v1133 <= v1153);
													let v1162 = select(v1133, v1153, v1161);
													let v1163 = select(v1146, v1126, v1161);
													let v1164 = select(v1153, v1133, v1161);
													var v1165 = f32();
													var v1166 = true;
													if (!(v1162 < v1094)) {
														v1165 = min(v1162, v1118);
														v1166 = false;
													}
													var v1167 = v1165;
													var v1168 = v1117;
													if v1166 {
														stack[v1117 * 2u] = select(v1126, v1146, v1161);
														stack[v1117 * 2u + 1u] = bitcast<u32>(v1162);
														v1167 = v1118;
														v1168 = (v1117 + 1u);
													}
													let v1169 = (v1164 < v1094);
													let v1170 = (v1163 & 7u);
													if (!(v1169 & (v1170 == 0u))) {
														v1111 = v1167;
														v1112 = v1168;
														v1113 = v1169;
														v1114 = v1170;
														v1115 = v1163;
														v1116 = v1164;
														break;
													}
													else {
														v1108 = v1168;
														v1109 = v1167;
														v1110 = v1163;
														continue;
													}
												}
												v1102 = v1116;
												v1103 = v1115;
												v1104 = v1111;
												v1105 = v1112;
												v1106 = v1113;
												v1107 = v1114;
											}
											var v1171 = f32();
											var v1172 = true;
											if (!v1106) {
												v1171 = min(v1102, v1104);
												v1172 = false;
											}
											var v1173 = v1089;
											var v1174 = v1090;
											var v1175 = v1091;
											var v1176 = v1092;
											var v1177 = v1093;
											var v1178 = v1094;
											var v1179 = v1095;
											var v1180 = v1171;
											if v1172 {
												var v1181 = v1095;
												var v1182 = v1094;
												var v1183 = v1093;
												var v1184 = v1092;
												var v1185 = v1091;
												var v1186 = v1090;
												var v1187 = v1089;
												if (v1107 != 0u) {
													let v1188 = (v1103 >> 3u);
													let v1189 = colliders_[v541];
													var v1190 = 0u;
													var v1191 = v1094;
													var v1192 = v1093;
													var v1193 = v1092;
													var v1194 = v1091;
													var v1195 = v1090;
													var v1196 = v1089;
													var v1197 = u32();
													var v1198 = bool();
													var v1199 = f32();
													var v1200 = f32();
													var v1201 = f32();
													var v1202 = f32();
													loop {
														let v1203 = v1190;
														let v1204 = v1191;
														let v1205 = v1192;
														let v1206 = v1193;
														let v1207 = v1194;
														let v1208 = v1195;
														let v1209 = v1196;
														let v1210 = (v1203 + v1188);
														let v1211 = (v1210 * 3u);
														let v1212 = v1189.z + v1211;
														let v1213 = pool_[v1212];
														let v1214 = bitcast<f32>(v1213.x);
														let v1215 = bitcast<f32>(v1213.y);
														let v1216 = bitcast<f32>(v1213.z);
														let v1217 = pool_[v1212 + 1u];
														let v1218 = bitcast<f32>(v1217.x);
														let v1219 = bitcast<f32>(v1217.y);
														let v1220 = bitcast<f32>(v1217.z);
														let v1221 = pool_[v1212 + 2u];
														let v1222 = bitcast<f32>(v1221.x);
														let v1223 = bitcast<f32>(v1221.y);
														let v1224 = bitcast<f32>(v1221.z);
														var v1225 = v1214;
														var v1226 = v1215;
														var v1227 = v1216;
														var v1228 = v1218;
														var v1229 = v1219;
														var v1230 = v1220;
														var v1231 = v1222;
														var v1232 = v1223;
														var v1233 = v1224;
														if v1055 {
															let v1234 = colliders_[v541 + 2u];
															let v1235 = v1234.x + v1211;
															let v1236 = pool_[v1235];
															let v1237 = pool_[v1235 + 1u];
															let v1238 = pool_[v1235 + 2u];
															v1225 = (v1214 - (v1026 * bitcast<f32>(v1236.x)));
															v1226 = (v1215 - (v1026 * bitcast<f32>(v1236.y)));
															v1227 = (v1216 - (v1026 * bitcast<f32>(v1236.z)));
															v1228 = (v1218 - (v1026 * bitcast<f32>(v1237.x)));
															v1229 = (v1219 - (v1026 * bitcast<f32>(v1237.y)));
															v1230 = (v1220 - (v1026 * bitcast<f32>(v1237.z)));
															v1231 = (v1222 - (v1026 * bitcast<f32>(v1238.x)));
															v1232 = (v1223 - (v1026 * bitcast<f32>(v1238.y)));
															v1233 = (v1224 - (v1026 * bitcast<f32>(v1238.z)));
														}
														let v1239 = (v1225 - v1027);
														let v1240 = (v1226 - v1028);
														let v1241 = (v1227 - v1029);
														let v1242 = (v1228 - v1027);
														let v1243 = (v1229 - v1028);
														let v1244 = (v1230 - v1029);
														let v1245 = (v1231 - v1027);
														let v1246 = (v1232 - v1028);
														let v1247 = (v1233 - v1029);
														let v1248 = max(max((((v1017 * v1239) + (v1018 * v1240)) + (v1019 * v1241)), (((v1017 * v1242) + (v1018 * v1243)) + (v1019 * v1244))), (((v1017 * v1245) + (v1018 * v1246)) + (v1019 * v1247)));
														var v1249 = v1209;
														var v1250 = v1208;
														var v1251 = v1207;
														var v1252 = v1206;
														var v1253 = v1205;
														var v1254 = v1204;
														if (!(v1248 <= v963)) {
															var v1255 = v1057;
															if v1056 {
																let v1256 = max(max((((v1020 * v1239) + (v1021 * v1240)) + (v1022 * v1241)), (((v1020 * v1242) + (v1021 * v1243)) + (v1022 * v1244))), (((v1020 * v1245) + (v1021 * v1246)) + (v1022 * v1247)));
																v1255 = (!(v1256 <= v1058));
															}
															var v1257 = v1204;
															var v1258 = v1205;
															var v1259 = v1206;
															var v1260 = v1207;
															var v1261 = v1208;
															var v1262 = v1209;
															if v1255 {
																var v1263 = v1060;
																if v1059 {
																	let v1264 = max(max((((v1023 * v1239) + (v1024 * v1240)) + (v1025 * v1241)), (((v1023 * v1242) + (v1024 * v1243)) + (v1025 * v1244))), (((v1023 * v1245) + (v1024 * v1246)) + (v1025 * v1247)));
																	v1263 = (!(v1264 <= v1061));
																}
																var v1265 = v1204;
																var v1266 = v1205;
																var v1267 = v1206;
																var v1268 = v1207;
																var v1269 = v1208;
																var v1270 = v1209;
																if v1263 {
																	let v1271 = (v1012 * max(max(min(min(v1239, v1242), v1245), (0f - max(max(v1239, v1242), v1245))), 0f));
																	let v1272 = (v1013 * max(max(min(min(v1240, v1243), v1246), (0f - max(max(v1240, v1243), v1246))), 0f));
																	let v1273 = (v1015 * max(max(min(min(v1241, v1244), v1247), (0f - max(max(v1241, v1244), v1247))), 0f));
																	var v1274 = v1204;
																	var v1275 = v1205;
																	var v1276 = v1206;
																	var v1277 = v1207;
																	var v1278 = v1208;
																	var v1279 = v1209;
																	if (!((((v1271 * v1271) + (v1272 * v1272)) + (v1273 * v1273)) >= v1204)) {
																		let v1280 = (((v990 * v1239) + (v993 * v1240)) + (v997 * v1241));
																		let v1281 = (((v991 * v1239) + (v995 * v1240)) + (v998 * v1241));
																		let v1282 = (((v992 * v1239) + (v996 * v1240)) + (v1000 * v1241));
																		let v1283 = (((v990 * v1242) + (v993 * v1243)) + (v997 * v1244));
																		let v1284 = (((v991 * v1242) + (v995 * v1243)) + (v998 * v1244));
																		let v1285 = (((v992 * v1242) + (v996 * v1243)) + (v1000 * v1244));
																		let v1286 = (((v990 * v1245) + (v993 * v1246)) + (v997 * v1247));
																		let v1287 = (((v991 * v1245) + (v995 * v1246)) + (v998 * v1247));
																		let v1288 = (((v992 * v1245) + (v996 * v1246)) + (v1000 * v1247));
																		let v1289 = (v1283 - v1280);
																		let v1290 = (v1284 - v1281);
																		let v1291 = (v1285 - v1282);
																		let v1292 = (v1286 - v1283);
																		let v1293 = (v1287 - v1284);
																		let v1294 = (v1288 - v1285);
																		let v1295 = (v1280 - v1286);
																		let v1296 = (v1281 - v1287);
																		let v1297 = (v1282 - v1288);
																		let v1298 = ((v1290 * v1294) - (v1291 * v1293));
																		let v1299 = ((v1291 * v1292) - (v1289 * v1294));
																		let v1300 = ((v1289 * v1293) - (v1290 * v1292));
																		let v1301 = inverseSqrt((((v1300 * v1300) + ((v1298 * v1298) + (v1299 * v1299))) + 1e-30f));
																		let v1302 = (v1298 * v1301);
																		let v1303 = (v1299 * v1301);
																		let v1304 = (v1300 * v1301);
																		let v1305 = ((v1282 * v1304) + ((v1280 * v1302) + (v1281 * v1303)));
																		let v1306 = (-v1305);
																		var v1307 = v1204;
																		var v1308 = v1205;
																		var v1309 = v1206;
																		var v1310 = v1207;
																		var v1311 = v1208;
																		var v1312 = v1209;
																		if (!((v1305 * v1305) >= v1204)) {
																			let v1313 = ((((((v1280 * v1290) - (v1281 * v1289)) * v1304) + ((((v1281 * v1291) - (v1282 * v1290)) * v1302) + (((v1282 * v1289) - (v1280 * v1291)) * v1303))) > 0f) & (((((v1283 * v1293) - (v1284 * v1292)) * v1304) + ((((v1284 * v1294) - (v1285 * v1293)) * v1302) + (((v1285 * v1292) - (v1283 * v1294)) * v1303))) > 0f));
																			let v1314 = ((((((v1286 * v1296) - (v1287 * v1295)) * v1304) + ((((v1287 * v1297) - (v1288 * v1296)) * v1302) + (((v1288 * v1295) - (v1286 * v1297)) * v1303))) > 0f) & v1313);
																			var v1315 = f32();
																			var v1316 = f32();
																			var v1317 = f32();
																			var v1318 = false;
																			var v1319 = true;
																			if (!v1314) {
																				let v1320 = min(max(((-((v1282 * v1291) + ((v1280 * v1289) + (v1281 * v1290)))) / (((v1291 * v1291) + ((v1289 * v1289) + (v1290 * v1290))) + 1e-36f)), 0f), 1f);
																				let v1321 = (v1280 + (v1289 * v1320));
																				let v1322 = (v1281 + (v1290 * v1320));
																				let v1323 = (v1282 + (v1291 * v1320));
																				let v1324 = min(max(((-((v1285 * v1294) + ((v1283 * v1292) + (v1284 * v1293)))) / (((v1294 * v1294) + ((v1292 * v1292) + (v1293 * v1293))) + 1e-36f)), 0f), 1f);
																				let v1325 = (v1283 + (v1292 * v1324));
																				let v1326 = (v1284 + (v1293 * v1324));
																				let v1327 = (v1285 + (v1294 * v1324));
																				let v1328 = (((v1323 * v1323) + ((v1321 * v1321) + (v1322 * v1322))) < ((v1327 * v1327) + ((v1325 * v1325) + (v1326 * v1326))));
																				let v1329 = select(v1325, v1321, v1328);
																				let v1330 = select(v1326, v1322, v1328);
																				let v1331 = select(v1327, v1323, v1328);
																				let v1332 = min(max(((-((v1288 * v1297) + ((v1286 * v1295) + (v1287 * v1296)))) / (((v1297 * v1297) + ((v1295 * v1295) + (v1296 * v1296))) + 1e-36f)), 0f), 1f);
																				let v1333 = (v1286 + (v1295 * v1332));
																				let v1334 = (v1287 + (v1296 * v1332));
																				let v1335 = (v1288 + (v1297 * v1332));
																				let v1336 = (((v1331 * v1331) + ((v1329 * v1329) + (v1330 * v1330))) < ((v1335 * v1335) + ((v1333 * v1333) + (v1334 * v1334))));
																				let v1337 = select(v1333, v1329, v1336);
																				let v1338 = select(v1334, v1330, v1336);
																				let v1339 = select(v1335, v1331, v1336);
																				v1315 = (-v1339);
																				v1316 = (-v1338);
																				v1317 = (-v1337);
																				v1318 = (((v1339 * v1339) + ((v1337 * v1337) + (v1338 * v1338))) < v1204);
																				v1319 = false;
																			}
																			var v1340 = v1315;
																			var v1341 = v1316;
																			var v1342 = v1317;
																			var v1343 = v1318;
																			if v1319 {
																				v1340 = (v1304 * v1306);
																				v1341 = (v1303 * v1306);
																				v1342 = (v1302 * v1306);
																				v1343 = true;
																			}
																			var v1344 = v1204;
																			var v1345 = v1205;
																			var v1346 = v1206;
																			var v1347 = v1207;
																			var v1348 = v1208;
																			var v1349 = v1209;
																			if v1343 {
																				var v1350 = v1204;
																				var v1351 = v1205;
																				var v1352 = v1206;
																				var v1353 = v1207;
																				var v1354 = v1208;
																				var v1355 = v1209;
																				if (!((v852 - (((v854 * v1342) + (v855 * v1341)) + (v856 * v1340))) <= v964)) {
																					var v1356 = v1057;
																					if v1056 {
																						v1356 = (!((v986 - (((v985 * v1342) + (v984 * v1341)) + (v983 * v1340))) <= v1062));
																					}
																					var v1357 = v1204;
																					var v1358 = v1205;
																					var v1359 = v1206;
																					var v1360 = v1207;
																					var v1361 = v1208;
																					var v1362 = v1209;
																					if v1356 {
																						var v1363 = v1060;
																						if v1059 {
																							v1363 = (!((v982 - (((v981 * v1342) + (v980 * v1341)) + (v979 * v1340))) <= v1063));
																						}
																						var v1364 = v1204;
																						var v1365 = v1205;
																						var v1366 = v1206;
																						var v1367 = v1207;
																						var v1368 = v1208;
																						var v1369 = v1209;
																						if v1363 {
																							let v1370 = (((v1302 * v1342) + (v1303 * v1341)) + (v1304 * v1340));
																							let v1371 = (v1370 < 0f);
																							let v1372 = abs(v1370);
																							let v1373 = ((v856 * v1304) + ((v854 * v1302) + (v855 * v1303)));
																							let v1374 = select(v1373, (-v1373), v1371);
																							var v1375 = v1204;
																							var v1376 = v1205;
																							var v1377 = v1206;
																							var v1378 = v1207;
																							var v1379 = v1208;
																							var v1380 = v1209;
																							if select((!(v1372 >= v852)), true, (!(v1374 > 0.85f))) {
																								let v1381 = (v965 - v1342);
																								let v1382 = (v966 - v1341);
																								let v1383 = (v967 - v1340);
																								let v1384 = ((((v1003 * v1381) + (v1007 * v1382)) + (v1011 * v1383)) * 0f);
																								let v1385 = ((((v1002 * v1381) + (v1006 * v1382)) + (v1010 * v1383)) * 0f);
																								let v1386 = ((((v1001 * v1381) + (v1005 * v1382)) + (v1008 * v1383)) * 0f);
																								var v1387 = v1204;
																								var v1388 = v1205;
																								var v1389 = v1206;
																								var v1390 = v1207;
																								var v1391 = v1208;
																								var v1392 = v1209;
																								if (!((2f - (v1374 * 2f)) < ((v1384 * v1384) + ((v1386 * v1386) + (v1385 * v1385))))) {
																									var v1393 = true;
																									if v1056 {
																										let v1394 = ((v983 * v1304) + ((v985 * v1302) + (v984 * v1303)));
																										let v1395 = select(v1394, (-v1394), v1371);
																										var v1396 = false;
																										if select((!(v1372 >= v986)), true, (!(v1395 > 0.85f))) {
																											let v1397 = (v1064 - v1342);
																											let v1398 = (v1065 - v1341);
																											let v1399 = (v1066 - v1340);
																											let v1400 = ((((v1003 * v1397) + (v1007 * v1398)) + (v1011 * v1399)) * 0f);
																											let v1401 = ((((v1002 * v1397) + (v1006 * v1398)) + (v1010 * v1399)) * 0f);
																											let v1402 = ((((v1001 * v1397) + (v1005 * v1398)) + (v1008 * v1399)) * 0f);
																											v1396 = (!((2f - (v1395 * 2f)) < ((v1400 * v1400) + ((v1402 * v1402) + (v1401 * v1401)))));
																										}
																										v1393 = v1396;
																									}
																									var v1403 = v1204;
																									var v1404 = v1205;
																									var v1405 = v1206;
																									var v1406 = v1207;
																									var v1407 = v1208;
																									var v1408 = v1209;
																									if v1393 {
																										var v1409 = true;
																										if v1059 {
																											let v1410 = ((v979 * v1304) + ((v981 * v1302) + (v980 * v1303)));
																											let v1411 = select(v1410, (-v1410), v1371);
																											var v1412 = false;
																											if select((!(v1372 >= v982)), true, (!(v1411 > 0.85f))) {
																												let v1413 = (v1067 - v1342);
																												let v1414 = (v1068 - v1341);
																												let v1415 = (v1069 - v1340);
																												let v1416 = ((((v1003 * v1413) + (v1007 * v1414)) + (v1011 * v1415)) * 0f);
																												let v1417 = ((((v1002 * v1413) + (v1006 * v1414)) + (v1010 * v1415)) * 0f);
																												let v1418 = ((((v1001 * v1413) + (v1005 * v1414)) + (v1008 * v1415)) * 0f);
																												v1412 = (!((2f - (v1411 * 2f)) < ((v1416 * v1416) + ((v1418 * v1418) + (v1417 * v1417)))));
																											}
																											v1409 = v1412;
																										}
																										var v1419 = v1204;
																										var v1420 = v1205;
																										var v1421 = v1206;
																										var v1422 = v1207;
																										var v1423 = v1208;
																										var v1424 = v1209;
																										if v1409 {
																											let v1425 = (((v1342 * v1342) + (v1341 * v1341)) + (v1340 * v1340));
																											let v1426 = (v1425 > 1e-24f);
																											v1419 = v1425;
																											v1420 = select(v1302, v1342, v1426);
																											v1421 = select(v1303, v1341, v1426);
																											v1422 = select(v1304, v1340, v1426);
																											v1423 = true;
																											v1424 = v1210;
																										}
																										v1403 = v1419;
																										v1404 = v1420;
																										v1405 = v1421;
																										v1406 = v1422;
																										v1407 = v1423;
																										v1408 = v1424;
																									}
																									v1387 = v1403;
																									v1388 = v1404;
																									v1389 = v1405;
																									v1390 = v1406;
																									v1391 = v1407;
																									v1392 = v1408;
																								}
																								v1375 = v1387;
																								v1376 = v1388;
																								v1377 = v1389;
																								v1378 = v1390;
																								v1379 = v1391;
																								v1380 = v1392;
																							}
																							v1364 = v1375;
																							v1365 = v1376;
																							v1366 = v1377;
																							v1367 = v1378;
																							v1368 = v1379;
																							v1369 = v1380;
																						}
																						v1357 = v1364;
																						v1358 = v1365;
																						v1359 = v1366;
																						v1360 = v1367;
																						v1361 = v1368;
																						v1362 = v1369;
																					}
																					v1350 = v1357;
																					v1351 = v1358;
																					v1352 = v1359;
																					v1353 = v1360;
																					v1354 = v1361;
																					v1355 = v1362;
																				}
																				v1344 = v1350;
																				v1345 = v1351;
																				v1346 = v1352;
																				v1347 = v1353;
																				v1348 = v1354;
																				v1349 = v1355;
																			}
																			v1307 = v1344;
																			v1308 = v1345;
																			v1309 = v1346;
																			v1310 = v1347;
																			v1311 = v1348;
																			v1312 = v1349;
																		}
																		v1274 = v1307;
																		v1275 = v1308;
																		v1276 = v1309;
																		v1277 = v1310;
																		v1278 = v1311;
																		v1279 = v1312;
																	}
																	v1265 = v1274;
																	v1266 = v1275;
																	v1267 = v1276;
																	v1268 = v1277;
																	v1269 = v1278;
																	v1270 = v1279;
																}
																v1257 = v1265;
																v1258 = v1266;
																v1259 = v1267;
																v1260 = v1268;
																v1261 = v1269;
																v1262 = v1270;
															}
															v1249 = v1262;
															v1250 = v1261;
															v1251 = v1260;
															v1252 = v1259;
															v1253 = v1258;
															v1254 = v1257;
														}
														let v1427 = (v1203 + 1u);
														if (v1427 == v1107) {
															v1197 = v1249;
															v1198 = v1250;
															v1199 = v1251;
															v1200 = v1252;
															v1201 = v1253;
															v1202 = v1254;
															break;
														}
														else {
															v1190 = v1427;
															v1191 = v1254;
															v1192 = v1253;
															v1193 = v1252;
															v1194 = v1251;
															v1195 = v1250;
															v1196 = v1249;
															continue;
														}
													}
													v1181 = true;
													v1182 = v1202;
													v1183 = v1201;
													v1184 = v1200;
													v1185 = v1199;
													v1186 = v1198;
													v1187 = v1197;
												}
												v1173 = v1187;
												v1174 = v1186;
												v1175 = v1185;
												v1176 = v1184;
												v1177 = v1183;
												v1178 = v1182;
												v1179 = v1181;
												v1180 = v1104;
											}
											var v1428 = u32();
											var v1429 = u32();
											var v1430 = f32();
											var v1431 = true;
											if (v1105 != 0u) {
												let v1432 = (v1105 + 4294967295u);
												let v1433 = stack[v1432 * 2u];
												let v1434 = stack[v1432 * 2u + 1u];
												v1428 = v1432;
												v1429 = v1433;
												v1430 = bitcast<f32>(v1434);
												v1431 = false;
											}
											if v1431 {
												v1081 = v1173;
												v1082 = v1174;
												v1083 = v1175;
												v1084 = v1176;
												v1085 = v1177;
												v1086 = v1178;
												v1087 = v1179;
												v1088 = v1180;
												break;
											}
											else {
												v1070 = v1173;
												v1071 = v1174;
												v1072 = v1175;
												v1073 = v1176;
												v1074 = v1177;
												v1075 = v1178;
												v1076 = v1179;
												v1077 = v1430;
												v1078 = v1429;
												v1079 = v1180;
												v1080 = v1428;
												continue;
											}
										}
										let v1435 = select(select(max(sqrt(v1088), v960), v960, v1087), sqrt(v1086), v1082);
										let v1436 = inverseSqrt((((v1083 * v1083) + ((v1084 * v1084) + (v1085 * v1085))) + 1e-30f));
										let v1437 = (v1085 * v1436);
										let v1438 = (v1084 * v1436);
										let v1439 = (v1083 * v1436);
										var v1440 = u32();
										var v1441 = v987;
										var v1442 = f32();
										var v1443 = f32();
										var v1444 = f32();
										var v1445 = f32();
										var v1446 = true;
										if (v1435 < v960) {
											let v1447 = colliders_[v541 + 16u];
											let v1448 = bitcast<f32>(v1447.z);
											let v1449 = bitcast<f32>(v1447.w);
											let v1450 = colliders_[v541 + 17u];
											let v1451 = bitcast<f32>(v1450.x);
											let v1452 = bitcast<f32>(v1450.y);
											let v1453 = bitcast<f32>(v1450.z);
											let v1454 = bitcast<f32>(v1450.w);
											let v1455 = colliders_[v541 + 18u];
											let v1456 = bitcast<f32>(v1455.x);
											let v1457 = bitcast<f32>(v1455.y);
											let v1458 = bitcast<f32>(v1455.z);
											let v1459 = (((v1437 * v1448) + (v1438 * v1452)) + (v1439 * v1456));
											let v1460 = (((v1437 * v1449) + (v1438 * v1453)) + (v1439 * v1457));
											let v1461 = (((v1437 * v1451) + (v1438 * v1454)) + (v1439 * v1458));
											let v1462 = (((v1448 * 0f) + (v1452 * 0f)) + (v1456 * 0f));
											let v1463 = (((v1449 * 0f) + (v1453 * 0f)) + (v1457 * 0f));
											let v1464 = (((v1451 * 0f) + (v1454 * 0f)) + (v1458 * 0f));
											let v1465 = ((v1081 << 12u) | v540);
											let v1466 = (v1435 * v1459);
											let v1467 = (v1435 * v1460);
											let v1468 = (v1435 * v1461);
											let v1469 = max(v987, 1u);
											var v1470 = 0u;
											var v1471 = bool();
											var v1472 = u32();
											loop {
												let v1473 = v1470;
												let v1474 = v1473 * 2u;
												let v1475 = stack[v1474 * 4u + 131u];
												let v1476 = bitcast<f32>(v1475);
												var v1477 = u32();
												var v1478 = true;
												var v1479 = v1473;
												var v1480 = true;
												if (v1476 <= v1435) {
													let v1481 = stack[v1474 * 4u + 128u];
													let v1482 = stack[v1474 * 4u + 129u];
													let v1483 = stack[v1474 * 4u + 130u];
													var v1484 = u32();
													var v1485 = false;
													var v1486 = true;
													if (!((v1476 - ((v1468 * bitcast<f32>(v1483)) + ((v1466 * bitcast<f32>(v1481)) + (v1467 * bitcast<f32>(v1482))))) <= (abs(v1476) * 0.3f))) {
														let v1487 = (v1473 + 1u);
														v1484 = v1487;
														v1485 = true;
														v1486 = (v1487 == v1469);
													}
													v1477 = v1484;
													v1478 = v1485;
													v1479 = v1469;
													v1480 = v1486;
												}
												if v1480 {
													v1471 = v1478;
													v1472 = v1479;
													break;
												}
												else {
													v1470 = v1477;
													continue;
												}
											}
											var v1488 = v987;
											if v1471 {
												var v1489 = v1472;
												var v1490 = v1465;
												var v1491 = v1464;
												var v1492 = v1463;
												var v1493 = v1462;
												var v1494 = v1435;
												var v1495 = v1461;
												var v1496 = v1460;
												var v1497 = v1459;
												if (v1472 < v987) {
													let v1498 = (abs(v1435) * 0.3f);
													var v1499 = v1472;
													var v1500 = v1472;
													var v1501 = v1465;
													var v1502 = v1464;
													var v1503 = v1463;
													var v1504 = v1462;
													var v1505 = v1435;
													var v1506 = v1461;
													var v1507 = v1460;
													var v1508 = v1459;
													var v1509 = f32();
													var v1510 = f32();
													var v1511 = f32();
													var v1512 = f32();
													var v1513 = f32();
													var v1514 = f32();
													var v1515 = f32();
													var v1516 = u32();
													var v1517 = u32();
													loop {
														let v1518 = v1499;
														let v1519 = v1500;
														let v1520 = v1501;
														let v1521 = v1502;
														let v1522 = v1503;
														let v1523 = v1504;
														let v1524 = v1505;
														let v1525 = v1506;
														let v1526 = v1507;
														let v1527 = v1508;
														let v1528 = v1518 * 2u;
														let v1529 = stack[v1528 * 4u + 128u];
														let v1530 = bitcast<f32>(v1529);
														let v1531 = stack[v1528 * 4u + 129u];
														let v1532 = bitcast<f32>(v1531);
														let v1533 = stack[v1528 * 4u + 130u];
														let v1534 = bitcast<f32>(v1533);
														let v1535 = stack[v1528 * 4u + 131u];
														let v1536 = bitcast<f32>(v1535);
														var v1537 = v1527;
														var v1538 = v1526;
														var v1539 = v1525;
														var v1540 = v1524;
														var v1541 = v1523;
														var v1542 = v1522;
														var v1543 = v1521;
														var v1544 = v1520;
														var v1545 = v1519;
														if (!((v1435 - ((v1461 * (v1534 * v1536)) + ((v1459 * (v1530 * v1536)) + (v1460 * (v1532 * v1536))))) <= v1498)) {
															let v1546 = stack[v1528 * 4u + 135u];
															let v1547 = stack[v1528 * 4u + 134u];
															let v1548 = stack[v1528 * 4u + 133u];
															let v1549 = stack[v1528 * 4u + 132u];
															let v1550 = v1519 * 2u;
															stack[v1550 * 4u + 128u] = bitcast<u32>(v1527);
															stack[v1550 * 4u + 129u] = bitcast<u32>(v1526);
															stack[v1550 * 4u + 130u] = bitcast<u32>(v1525);
															stack[v1550 * 4u + 131u] = bitcast<u32>(v1524);
															stack[v1550 * 4u + 132u] = bitcast<u32>(v1523);
															stack[v1550 * 4u + 133u] = bitcast<u32>(v1522);
															stack[v1550 * 4u + 134u] = bitcast<u32>(v1521);
															stack[v1550 * 4u + 135u] = v1520;
															v1537 = v1530;
															v1538 = v1532;
															v1539 = v1534;
															v1540 = v1536;
															v1541 = bitcast<f32>(v1549);
															v1542 = bitcast<f32>(v1548);
															v1543 = bitcast<f32>(v1547);
															v1544 = v1546;
															v1545 = (v1519 + 1u);
														}
														let v1551 = (v1518 + 1u);
														if (v1551 == v987) {
															v1509 = v1537;
															v1510 = v1538;
															v1511 = v1539;
															v1512 = v1540;
															v1513 = v1541;
															v1514 = v1542;
															v1515 = v1543;
															v1516 = v1544;
															v1517 = v1545;
															break;
														}
														else {
															v1499 = v1551;
															v1500 = v1545;
															v1501 = v1544;
															v1502 = v1543;
															v1503 = v1542;
															v1504 = v1541;
															v1505 = v1540;
															v1506 = v1539;
															v1507 = v1538;
															v1508 = v1537;
															continue;
														}
													}
													v1489 = v1517;
													v1490 = v1516;
													v1491 = v1515;
													v1492 = v1514;
													v1493 = v1513;
													v1494 = v1512;
													v1495 = v1511;
													v1496 = v1510;
													v1497 = v1509;
												}
												var v1552 = v1489;
												if (v1489 < 4u) {
													let v1553 = v1489 * 2u;
													stack[v1553 * 4u + 128u] = bitcast<u32>(v1497);
													stack[v1553 * 4u + 129u] = bitcast<u32>(v1496);
													stack[v1553 * 4u + 130u] = bitcast<u32>(v1495);
													stack[v1553 * 4u + 131u] = bitcast<u32>(v1494);
													stack[v1553 * 4u + 132u] = bitcast<u32>(v1493);
													stack[v1553 * 4u + 133u] = bitcast<u32>(v1492);
													stack[v1553 * 4u + 134u] = bitcast<u32>(v1491);
													stack[v1553 * 4u + 135u] = v1490;
													v1552 = (v1489 + 1u);
												}
												v1488 = v1552;
											}
											var v1554 = v983;
											var v1555 = v984;
											var v1556 = v985;
											var v1557 = v986;
											if (v988 == 1u) {
												v1554 = v1439;
												v1555 = v1438;
												v1556 = v1437;
												v1557 = v1435;
											}
											let v1558 = (v988 + 1u);
											v1440 = v1558;
											v1441 = v1488;
											v1442 = v1557;
											v1443 = v1556;
											v1444 = v1555;
											v1445 = v1554;
											v1446 = (v1558 == 4u);
										}
										if v1446 {
											v978 = v1441;
											break;
										}
										else {
											v968 = v1439;
											v969 = v1438;
											v970 = v1437;
											v971 = v1435;
											v972 = v1445;
											v973 = v1444;
											v974 = v1443;
											v975 = v1442;
											v976 = v1441;
											v977 = v1440;
											continue;
										}
									}
									v961 = v978;
								}
								v860 = v961;
							}
							let v1559 = colliders_[v541 + 22u];
							let v1560 = colliders_[v541 + 23u];
							let v1561 = bitcast<f32>(v1560.y);
							let v1562 = bitcast<f32>(v1560.z);
							let v1563 = bitcast<f32>(v1560.w);
							let v1564 = colliders_[v541 + 21u];
							let v1565 = (v12 - bitcast<f32>(v1564.w));
							let v1566 = (v13 - bitcast<f32>(v1559.x));
							let v1567 = (v14 - bitcast<f32>(v1559.y));
							let v1568 = (bitcast<f32>(v1559.z) + ((v1562 * v1567) - (v1563 * v1566)));
							let v1569 = (bitcast<f32>(v1559.w) + ((v1563 * v1565) - (v1561 * v1567)));
							let v1570 = (bitcast<f32>(v1560.x) + ((v1561 * v1566) - (v1562 * v1565)));
							let v1571 = colliders_[v541 + 2u];
							let v1572 = (bitcast<f32>(v1571.z) + (sqrt(((v1570 * v1570) + ((v1568 * v1568) + (v1569 * v1569)))) * 2f));
							let v1573 = colliders_[v541 + 24u];
							let v1574 = (v852 - (v23 * v1572));
							let v1575 = min(v537, v1574);
							let v1576 = min(v539, (v1574 - select(3e+38f, (v146 * v1572), (v1573.w == 4294967295u))));
							let v1577 = (v536 + 1u);
							if (v1577 == v528) {
								v533 = v1575;
								v534 = v1576;
								v535 = v860;
								break;
							}
							else {
								v529 = v1577;
								v530 = v1575;
								v531 = v860;
								v532 = v1576;
								continue;
							}
						}
						v525 = v533;
						v526 = v535;
						v527 = v534;
					}
					let v1578 = (v161 + 8u);
					if (v165 <= v1578) {
						v153 = v525;
						v154 = v526;
						v155 = v527;
						v156 = v166;
						break;
					}
					else {
						v148 = (v157 + 4294967288u);
						v149 = v527;
						v150 = v526;
						v151 = v525;
						v152 = v1578;
						continue;
					}
				}
				v133 = select(v153, min(v155, v156), (v155 > v135));
				v134 = v154;
			}
			let v1579 = (v134 == 0u);
			let v1580 = (!v1579);
			var v1581 = v38;
			var v1582 = v39;
			var v1583 = v40;
			var v1584 = v41;
			var v1585 = v42;
			var v1586 = v43;
			if v1580 {
				let v1587 = signature_[13u].x;
				let v1588 = (v35 * 1.01f);
				let v1589 = signature_[14u].x;
				var v1590 = 0u;
				var v1591 = v38;
				var v1592 = v39;
				var v1593 = v40;
				var v1594 = v41;
				var v1595 = v42;
				var v1596 = v43;
				var v1597 = f32();
				var v1598 = f32();
				var v1599 = f32();
				var v1600 = f32();
				var v1601 = f32();
				var v1602 = f32();
				loop {
					let v1603 = v1590;
					let v1604 = v1591;
					let v1605 = v1592;
					let v1606 = v1593;
					let v1607 = v1594;
					let v1608 = v1595;
					let v1609 = v1596;
					let v1610 = v1603 * 2u;
					let v1611 = stack[v1610 * 4u + 135u];
					let v1612 = v1587 + (v1611 & 4095u) * 27u;
					let v1613 = colliders_[v1612 + 24u];
					var v1614 = 0f;
					var v1615 = 0f;
					var v1616 = 0f;
					if (v1613.w != 4294967295u) {
						let v1617 = stack[v1610 * 4u + 131u];
						let v1618 = f32((bitcast<f32>(v1617) < v1588));
						let v1619 = v1589 * 2u + v1613.w * 77u;
						let v1620 = bodies_[v1619 + 71u];
						let v1621 = bodies_[v1619 + 72u];
						v1614 = (bitcast<f32>(v1620.y) * v1618);
						v1615 = (bitcast<f32>(v1621.x) * v1618);
						v1616 = (bitcast<f32>(v1621.y) * v1618);
					}
					let v1622 = (v1606 + v1614);
					let v1623 = (v1605 + v1615);
					let v1624 = (v1604 + v1616);
					let v1625 = (v1609 + (v23 * v1614));
					let v1626 = (v1608 + (v23 * v1615));
					let v1627 = (v1607 + (v23 * v1616));
					let v1628 = (v1603 + 1u);
					if (v1628 == v134) {
						v1597 = v1622;
						v1598 = v1623;
						v1599 = v1624;
						v1600 = v1625;
						v1601 = v1626;
						v1602 = v1627;
						break;
					}
					else {
						v1590 = v1628;
						v1591 = v1624;
						v1592 = v1623;
						v1593 = v1622;
						v1594 = v1627;
						v1595 = v1626;
						v1596 = v1625;
						continue;
					}
				}
				v1581 = v1599;
				v1582 = v1598;
				v1583 = v1597;
				v1584 = v1602;
				v1585 = v1601;
				v1586 = v1600;
			}
			let v1629 = min(v134, 2u);
			var v1630 = v1581;
			var v1631 = v1582;
			var v1632 = v1583;
			var v1633 = v1584;
			var v1634 = v1585;
			var v1635 = v1586;
			if v1580 {
				let v1636 = (v35 * 2f);
				let v1637 = signature_[13u].x;
				let v1638 = (v35 * 0.3f);
				let v1639 = signature_[15u].x;
				let v1640 = signature_[14u].x;
				var v1641 = 0u;
				var v1642 = v1581;
				var v1643 = v1582;
				var v1644 = v1583;
				var v1645 = v1584;
				var v1646 = v1585;
				var v1647 = v1586;
				var v1648 = f32();
				var v1649 = f32();
				var v1650 = f32();
				var v1651 = f32();
				var v1652 = f32();
				var v1653 = f32();
				loop {
					let v1654 = v1641;
					let v1655 = v1642;
					let v1656 = v1643;
					let v1657 = v1644;
					let v1658 = v1645;
					let v1659 = v1646;
					let v1660 = v1647;
					var v1661 = 0u;
					var v1662 = v1655;
					var v1663 = v1656;
					var v1664 = v1657;
					var v1665 = v1658;
					var v1666 = v1659;
					var v1667 = v1660;
					var v1668 = f32();
					var v1669 = f32();
					var v1670 = f32();
					var v1671 = f32();
					var v1672 = f32();
					var v1673 = f32();
					loop {
						let v1674 = v1661;
						let v1675 = v1662;
						let v1676 = v1663;
						let v1677 = v1664;
						let v1678 = v1665;
						let v1679 = v1666;
						let v1680 = v1667;
						let v1681 = v1674 * 2u;
						let v1682 = stack[v1681 * 4u + 128u];
						let v1683 = bitcast<f32>(v1682);
						let v1684 = stack[v1681 * 4u + 129u];
						let v1685 = bitcast<f32>(v1684);
						let v1686 = stack[v1681 * 4u + 130u];
						let v1687 = bitcast<f32>(v1686);
						let v1688 = stack[v1681 * 4u + 131u];
						let v1689 = bitcast<f32>(v1688);
						let v1690 = stack[v1681 * 4u + 135u];
						var v1691 = v1675;
						var v1692 = v1676;
						var v1693 = v1677;
						var v1694 = v1678;
						var v1695 = v1679;
						var v1696 = v1680;
						if (!((v1689 < 0f) | (v1689 > v1636))) {
							let v1697 = (v1690 & 4095u);
							let v1698 = v1637 + v1697 * 27u;
							let v1699 = colliders_[v1698 + 16u];
							let v1700 = colliders_[v1698 + 17u];
							let v1701 = (((v1683 * bitcast<f32>(v1699.z)) + (v1685 * bitcast<f32>(v1699.w))) + (v1687 * bitcast<f32>(v1700.x)));
							let v1702 = (((v1683 * bitcast<f32>(v1700.y)) + (v1685 * bitcast<f32>(v1700.z))) + (v1687 * bitcast<f32>(v1700.w)));
							let v1703 = colliders_[v1698 + 18u];
							let v1704 = (((v1683 * bitcast<f32>(v1703.x)) + (v1685 * bitcast<f32>(v1703.y))) + (v1687 * bitcast<f32>(v1703.z)));
							let v1705 = colliders_[v1698 + 19u];
							let v1706 = bitcast<f32>(v1705.z);
							let v1707 = bitcast<f32>(v1705.w);
							let v1708 = colliders_[v1698 + 20u];
							let v1709 = bitcast<f32>(v1708.x);
							let v1710 = bitcast<f32>(v1708.y);
							let v1711 = bitcast<f32>(v1708.z);
							let v1712 = bitcast<f32>(v1708.w);
							let v1713 = colliders_[v1698 + 21u];
							let v1714 = bitcast<f32>(v1713.x);
							let v1715 = bitcast<f32>(v1713.y);
							let v1716 = bitcast<f32>(v1713.z);
							let v1717 = (((v1701 * v1706) + (v1702 * v1710)) + (v1704 * v1714));
							let v1718 = (((v1701 * v1707) + (v1702 * v1711)) + (v1704 * v1715));
							let v1719 = (((v1701 * v1709) + (v1702 * v1712)) + (v1704 * v1716));
							let v1720 = colliders_[v1698 + 2u];
							let v1721 = (!(bitcast<f32>(v1720.z) == 0f));
							var v1722 = 0f;
							var v1723 = 0f;
							var v1724 = 0f;
							if v1721 {
								let v1725 = colliders_[v1698 + 21u];
								let v1726 = colliders_[v1698 + 22u];
								let v1727 = (v1680 - bitcast<f32>(v1725.w));
								let v1728 = (v1679 - bitcast<f32>(v1726.x));
								let v1729 = (v1678 - bitcast<f32>(v1726.y));
								let v1730 = (((v1706 * v1727) + (v1707 * v1728)) + (v1709 * v1729));
								let v1731 = (((v1710 * v1727) + (v1711 * v1728)) + (v1712 * v1729));
								let v1732 = (((v1714 * v1727) + (v1715 * v1728)) + (v1716 * v1729));
								let v1733 = colliders_[v1698 + 2u];
								let v1734 = bitcast<f32>(v1733.w);
								let v1735 = colliders_[v1698];
								let v1736 = ((v1690 >> 12u) * 3u);
								let v1737 = v1735.z + v1736;
								let v1738 = pool_[v1737];
								let v1739 = bitcast<f32>(v1738.x);
								let v1740 = bitcast<f32>(v1738.y);
								let v1741 = bitcast<f32>(v1738.z);
								let v1742 = pool_[v1737 + 1u];
								let v1743 = bitcast<f32>(v1742.x);
								let v1744 = bitcast<f32>(v1742.y);
								let v1745 = bitcast<f32>(v1742.z);
								let v1746 = pool_[v1737 + 2u];
								let v1747 = bitcast<f32>(v1746.x);
								let v1748 = bitcast<f32>(v1746.y);
								let v1749 = bitcast<f32>(v1746.z);
								var v1750 = v1739;
								var v1751 = v1740;
								var v1752 = v1741;
								var v1753 = v1743;
								var v1754 = v1744;
								var v1755 = v1745;
								var v1756 = v1747;
								var v1757 = v1748;
								var v1758 = v1749;
								if (!(v1734 == 0f)) {
									let v1759 = colliders_[v1698 + 2u];
									let v1760 = v1759.x + v1736;
									let v1761 = pool_[v1760];
									let v1762 = pool_[v1760 + 1u];
									let v1763 = pool_[v1760 + 2u];
									v1750 = (v1739 - (v1734 * bitcast<f32>(v1761.x)));
									v1751 = (v1740 - (v1734 * bitcast<f32>(v1761.y)));
									v1752 = (v1741 - (v1734 * bitcast<f32>(v1761.z)));
									v1753 = (v1743 - (v1734 * bitcast<f32>(v1762.x)));
									v1754 = (v1744 - (v1734 * bitcast<f32>(v1762.y)));
									v1755 = (v1745 - (v1734 * bitcast<f32>(v1762.z)));
									v1756 = (v1747 - (v1734 * bitcast<f32>(v1763.x)));
									v1757 = (v1748 - (v1734 * bitcast<f32>(v1763.y)));
									v1758 = (v1749 - (v1734 * bitcast<f32>(v1763.z)));
								}
								let v1764 = colliders_[v1698 + 7u];
								let v1765 = colliders_[v1698 + 8u];
								let v1766 = colliders_[v1698 + 9u];
								let v1767 = (((v1730 * bitcast<f32>(v1764.y)) + (v1731 * bitcast<f32>(v1765.x))) + (v1732 * bitcast<f32>(v1765.w)));
								let v1768 = (((v1730 * bitcast<f32>(v1764.z)) + (v1731 * bitcast<f32>(v1765.y))) + (v1732 * bitcast<f32>(v1766.x)));
								let v1769 = (((v1730 * bitcast<f32>(v1764.w)) + (v1731 * bitcast<f32>(v1765.z))) + (v1732 * bitcast<f32>(v1766.y)));
								let v1770 = (v1753 - v1750);
								let v1771 = (v1754 - v1751);
								let v1772 = (v1755 - v1752);
								let v1773 = (v1756 - v1750);
								let v1774 = (v1757 - v1751);
								let v1775 = (v1758 - v1752);
								let v1776 = ((v1771 * v1775) - (v1772 * v1774));
								let v1777 = ((v1772 * v1773) - (v1770 * v1775));
								let v1778 = ((v1770 * v1774) - (v1771 * v1773));
								let v1779 = (v1750 - v1767);
								let v1780 = (v1751 - v1768);
								let v1781 = (v1752 - v1769);
								let v1782 = (v1753 - v1767);
								let v1783 = (v1754 - v1768);
								let v1784 = (v1755 - v1769);
								let v1785 = (v1756 - v1767);
								let v1786 = (v1757 - v1768);
								let v1787 = (v1758 - v1769);
								let v1788 = max(((v1778 * ((v1782 * v1786) - (v1785 * v1783))) + ((v1776 * ((v1783 * v1787) - (v1786 * v1784))) + (v1777 * ((v1785 * v1784) - (v1782 * v1787))))), 1e-30f);
								let v1789 = max(((v1778 * ((v1785 * v1780) - (v1779 * v1786))) + ((v1776 * ((v1786 * v1781) - (v1780 * v1787))) + (v1777 * ((v1779 * v1787) - (v1785 * v1781))))), 1e-30f);
								let v1790 = max(((v1778 * ((v1779 * v1783) - (v1782 * v1780))) + ((v1776 * ((v1780 * v1784) - (v1783 * v1781))) + (v1777 * ((v1782 * v1781) - (v1779 * v1784))))), 1e-30f);
								let v1791 = (1f / (v1790 + (v1788 + v1789)));
								let v1792 = (v1788 * v1791);
								let v1793 = (v1789 * v1791);
								let v1794 = (v1790 * v1791);
								let v1795 = colliders_[v1698 + 2u];
								let v1796 = v1795.x + v1736;
								let v1797 = pool_[v1796];
								let v1798 = pool_[v1796 + 1u];
								let v1799 = pool_[v1796 + 2u];
								let v1800 = ((bitcast<f32>(v1799.x) * v1794) + ((bitcast<f32>(v1797.x) * v1792) + (bitcast<f32>(v1798.x) * v1793)));
								let v1801 = ((bitcast<f32>(v1799.y) * v1794) + ((bitcast<f32>(v1797.y) * v1792) + (bitcast<f32>(v1798.y) * v1793)));
								let v1802 = ((bitcast<f32>(v1799.z) * v1794) + ((bitcast<f32>(v1797.z) * v1792) + (bitcast<f32>(v1798.z) * v1793)));
								let v1803 = colliders_[v1698 + 5u];
								let v1804 = colliders_[v1698 + 6u];
								let v1805 = (((bitcast<f32>(v1803.x) * v1800) + (bitcast<f32>(v1803.w) * v1801)) + (v1802 * bitcast<f32>(v1804.z)));
								let v1806 = (((bitcast<f32>(v1803.y) * v1800) + (bitcast<f32>(v1804.x) * v1801)) + (v1802 * bitcast<f32>(v1804.w)));
								let v1807 = (((bitcast<f32>(v1803.z) * v1800) + (bitcast<f32>(v1804.y) * v1801)) + (v1802 * bitcast<f32>(v1764.x)));
								v1722 = (((v1709 * v1805) + (v1712 * v1806)) + (v1716 * v1807));
								v1723 = (((v1707 * v1805) + (v1711 * v1806)) + (v1715 * v1807));
								v1724 = (((v1706 * v1805) + (v1710 * v1806)) + (v1714 * v1807));
							}
							let v1808 = colliders_[v1698 + 18u];
							let v1809 = bitcast<f32>(v1808.w);
							let v1810 = colliders_[v1698 + 19u];
							let v1811 = bitcast<f32>(v1810.x);
							let v1812 = bitcast<f32>(v1810.y);
							let v1813 = (((v1719 * ((v1678 - v14) - (v23 * v1722))) + ((v1717 * ((v1680 - v12) - (v23 * v1724))) + (v1718 * ((v1679 - v13) - (v23 * v1723))))) + ((((v1717 - v1683) * (v12 - v1809)) + ((v1718 - v1685) * (v13 - v1811))) + ((v1719 - v1687) * (v14 - v1812))));
							let v1814 = colliders_[v1698 + 21u];
							let v1815 = bitcast<f32>(v1814.w);
							let v1816 = colliders_[v1698 + 22u];
							let v1817 = bitcast<f32>(v1816.x);
							let v1818 = bitcast<f32>(v1816.y);
							let v1819 = (v1813 - (((v1717 * (v1815 - v1809)) + (v1718 * (v1817 - v1811))) + (v1719 * (v1818 - v1812))));
							let v1820 = colliders_[v1698 + 24u];
							let v1821 = bitcast<f32>(v1820.x);
							let v1822 = bitcast<f32>(v1820.y);
							var v1823 = v35;
							if (!select((v1822 >= 0f), true, (v1821 >= 0f))) {
								let v1824 = colliders_[v1698 + 25u];
								v1823 = select((-3e+38f), v1638, ((v1689 > 0f) & (v1824.x != 0u)));
							}
							let v1825 = ((v1823 - v1689) - v1819);
							var v1826 = v1675;
							var v1827 = v1676;
							var v1828 = v1677;
							var v1829 = v1678;
							var v1830 = v1679;
							var v1831 = v1680;
							if (!(v1825 <= 0f)) {
								let v1832 = (v1680 + (v1717 * v1825));
								let v1833 = (v1679 + (v1718 * v1825));
								let v1834 = (v1678 + (v1719 * v1825));
								let v1835 = colliders_[v1698 + 22u];
								let v1836 = colliders_[v1698 + 23u];
								let v1837 = bitcast<f32>(v1836.y);
								let v1838 = bitcast<f32>(v1836.z);
								let v1839 = bitcast<f32>(v1836.w);
								let v1840 = (v1832 - v1815);
								let v1841 = (v1833 - v1817);
								let v1842 = (v1834 - v1818);
								let v1843 = (bitcast<f32>(v1835.z) + ((v1842 * v1838) - (v1841 * v1839)));
								let v1844 = (bitcast<f32>(v1835.w) + ((v1840 * v1839) - (v1842 * v1837)));
								let v1845 = (bitcast<f32>(v1836.x) + ((v1841 * v1837) - (v1840 * v1838)));
								var v1846 = 0f;
								var v1847 = 0f;
								var v1848 = 0f;
								if v1721 {
									let v1849 = ((v1709 * v1842) + ((v1706 * v1840) + (v1707 * v1841)));
									let v1850 = ((v1712 * v1842) + ((v1710 * v1840) + (v1711 * v1841)));
									let v1851 = ((v1716 * v1842) + ((v1714 * v1840) + (v1715 * v1841)));
									let v1852 = colliders_[v1698 + 2u];
									let v1853 = bitcast<f32>(v1852.w);
									let v1854 = colliders_[v1698];
									let v1855 = ((v1690 >> 12u) * 3u);
									let v1856 = v1854.z + v1855;
									let v1857 = pool_[v1856];
									let v1858 = bitcast<f32>(v1857.x);
									let v1859 = bitcast<f32>(v1857.y);
									let v1860 = bitcast<f32>(v1857.z);
									let v1861 = pool_[v1856 + 1u];
									let v1862 = bitcast<f32>(v1861.x);
									let v1863 = bitcast<f32>(v1861.y);
									let v1864 = bitcast<f32>(v1861.z);
									let v1865 = pool_[v1856 + 2u];
									let v1866 = bitcast<f32>(v1865.x);
									let v1867 = bitcast<f32>(v1865.y);
									let v1868 = bitcast<f32>(v1865.z);
									var v1869 = v1858;
									var v1870 = v1859;
									var v1871 = v1860;
									var v1872 = v1862;
									var v1873 = v1863;
									var v1874 = v1864;
									var v1875 = v1866;
									var v1876 = v1867;
									var v1877 = v1868;
									if (!(v1853 == 0f)) {
										let v1878 = colliders_[v1698 + 2u];
										let v1879 = v1878.x + v1855;
										let v1880 = pool_[v1879];
										let v1881 = pool_[v1879 + 1u];
										let v1882 = pool_[v1879 + 2u];
										v1869 = (v1858 - (v1853 * bitcast<f32>(v1880.x)));
										v1870 = (v1859 - (v1853 * bitcast<f32>(v1880.y)));
										v1871 = (v1860 - (v1853 * bitcast<f32>(v1880.z)));
										v1872 = (v1862 - (v1853 * bitcast<f32>(v1881.x)));
										v1873 = (v1863 - (v1853 * bitcast<f32>(v1881.y)));
										v1874 = (v1864 - (v1853 * bitcast<f32>(v1881.z)));
										v1875 = (v1866 - (v1853 * bitcast<f32>(v1882.x)));
										v1876 = (v1867 - (v1853 * bitcast<f32>(v1882.y)));
										v1877 = (v1868 - (v1853 * bitcast<f32>(v1882.z)));
									}
									let v1883 = colliders_[v1698 + 7u];
									let v1884 = colliders_[v1698 + 8u];
									let v1885 = colliders_[v1698 + 9u];
									let v1886 = (((v1849 * bitcast<f32>(v1883.y)) + (v1850 * bitcast<f32>(v1884.x))) + (v1851 * bitcast<f32>(v1884.w)));
									let v1887 = (((v1849 * bitcast<f32>(v1883.z)) + (v1850 * bitcast<f32>(v1884.y))) + (v1851 * bitcast<f32>(v1885.x)));
									let v1888 = (((v1849 * bitcast<f32>(v1883.w)) + (v1850 * bitcast<f32>(v1884.z))) + (v1851 * bitcast<f32>(v1885.y)));
									let v1889 = (v1872 - v1869);
									let v1890 = (v1873 - v1870);
									let v1891 = (v1874 - v1871);
									let v1892 = (v1875 - v1869);
									let v1893 = (v1876 - v1870);
									let v1894 = (v1877 - v1871);
									let v1895 = ((v1890 * v1894) - (v1891 * v1893));
									let v1896 = ((v1891 * v1892) - (v1889 * v1894));
									let v1897 = ((v1889 * v1893) - (v1890 * v1892));
									let v1898 = (v1869 - v1886);
									let v1899 = (v1870 - v1887);
									let v1900 = (v1871 - v1888);
									let v1901 = (v1872 - v1886);
									let v1902 = (v1873 - v1887);
									let v1903 = (v1874 - v1888);
									let v1904 = (v1875 - v1886);
									let v1905 = (v1876 - v1887);
									let v1906 = (v1877 - v1888);
									let v1907 = max(((v1897 * ((v1901 * v1905) - (v1904 * v1902))) + ((v1895 * ((v1902 * v1906) - (v1905 * v1903))) + (v1896 * ((v1904 * v1903) - (v1901 * v1906))))), 1e-30f);
									let v1908 = max(((v1897 * ((v1904 * v1899) - (v1898 * v1905))) + ((v1895 * ((v1905 * v1900) - (v1899 * v1906))) + (v1896 * ((v1898 * v1906) - (v1904 * v1900))))), 1e-30f);
									let v1909 = max(((v1897 * ((v1898 * v1902) - (v1901 * v1899))) + ((v1895 * ((v1899 * v1903) - (v1902 * v1900))) + (v1896 * ((v1901 * v1900) - (v1898 * v1903))))), 1e-30f);
									let v1910 = (1f / (v1909 + (v1907 + v1908)));
									let v1911 = (v1907 * v1910);
									let v1912 = (v1908 * v1910);
									let v1913 = (v1909 * v1910);
									let v1914 = colliders_[v1698 + 2u];
									let v1915 = v1914.x + v1855;
									let v1916 = pool_[v1915];
									let v1917 = pool_[v1915 + 1u];
									let v1918 = pool_[v1915 + 2u];
									let v1919 = ((bitcast<f32>(v1918.x) * v1913) + ((bitcast<f32>(v1916.x) * v1911) + (bitcast<f32>(v1917.x) * v1912)));
									let v1920 = ((bitcast<f32>(v1918.y) * v1913) + ((bitcast<f32>(v1916.y) * v1911) + (bitcast<f32>(v1917.y) * v1912)));
									let v1921 = ((bitcast<f32>(v1918.z) * v1913) + ((bitcast<f32>(v1916.z) * v1911) + (bitcast<f32>(v1917.z) * v1912)));
									let v1922 = colliders_[v1698 + 5u];
									let v1923 = colliders_[v1698 + 6u];
									let v1924 = (((bitcast<f32>(v1922.x) * v1919) + (bitcast<f32>(v1922.w) * v1920)) + (v1921 * bitcast<f32>(v1923.z)));
									let v1925 = (((bitcast<f32>(v1922.y) * v1919) + (bitcast<f32>(v1923.x) * v1920)) + (v1921 * bitcast<f32>(v1923.w)));
									let v1926 = (((bitcast<f32>(v1922.z) * v1919) + (bitcast<f32>(v1923.y) * v1920)) + (v1921 * bitcast<f32>(v1883.x)));
									v1846 = (((v1709 * v1924) + (v1712 * v1925)) + (v1716 * v1926));
									v1847 = (((v1707 * v1924) + (v1711 * v1925)) + (v1715 * v1926));
									v1848 = (((v1706 * v1924) + (v1710 * v1925)) + (v1714 * v1926));
								}
								let v1927 = (v1677 - (v1843 + v1848));
								let v1928 = (v1676 - (v1844 + v1847));
								let v1929 = (v1675 - (v1845 + v1846));
								let v1930 = (((v1717 * v1927) + (v1718 * v1928)) + (v1719 * v1929));
								var v1931 = 0f;
								var v1932 = 0f;
								var v1933 = 0f;
								var v1934 = v1675;
								var v1935 = v1676;
								var v1936 = v1677;
								if (!(v1930 >= 0f)) {
									let v1937 = ((max(v1822, 0f) + 1f) * (-v1930));
									let v1938 = (v1927 - (v1717 * v1930));
									let v1939 = (v1928 - (v1718 * v1930));
									let v1940 = (v1929 - (v1719 * v1930));
									let v1941 = (max(v1821, 0f) * v1937);
									let v1942 = ((v1940 * v1940) + ((v1938 * v1938) + (v1939 * v1939)));
									var v1943 = v1938;
									var v1944 = v1939;
									var v1945 = v1940;
									if (v1942 > (v1941 * v1941)) {
										let v1946 = (v1941 * inverseSqrt(v1942));
										v1943 = (v1938 * v1946);
										v1944 = (v1939 * v1946);
										v1945 = (v1940 * v1946);
									}
									let v1947 = ((v1717 * v1937) - v1943);
									let v1948 = ((v1718 * v1937) - v1944);
									let v1949 = ((v1719 * v1937) - v1945);
									let v1950 = (v1677 + v1947);
									let v1951 = (v1676 + v1948);
									let v1952 = (v1675 + v1949);
									let v1953 = (((v1947 * v1947) + (v1948 * v1948)) + (v1949 * v1949));
									if (!(v1953 == 0f)) {
										let v1954 = colliders_[v1698 + 24u];
										let v1955 = bitcast<f32>(v1954.z);
										if (!(v1955 == 0f)) {
											let v1956 = (1f / v1955);
											let v1957 = (((v1842 * v1948) - (v1841 * v1949)) * v1956);
											let v1958 = (((v1840 * v1949) - (v1842 * v1947)) * v1956);
											let v1959 = (((v1841 * v1947) - (v1840 * v1948)) * v1956);
											let v1960 = v1639 * 2u + v1697 * 31u;
											let v1961 = wide_from_float(min(max((v1947 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v1962 = u32(atomicAdd(&impulse_sums_[v1960 * 2u], u32(v1961.x)));
											let v1963 = (u32((v1962 > (v1961.x ^ 4294967295u))) + vec2u(v1961.y >> 0u, 0u).x);
											if (v1963 != 0u) {
												atomicAdd(&impulse_sums_[v1960 * 2u + 1u], u32(v1963));
											}
											let v1964 = wide_from_float(min(max((v1948 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v1965 = u32(atomicAdd(&impulse_sums_[v1960 * 2u + 2u], u32(v1964.x)));
											let v1966 = (u32((v1965 > (v1964.x ^ 4294967295u))) + vec2u(v1964.y >> 0u, 0u).x);
											if (v1966 != 0u) {
												atomicAdd(&impulse_sums_[v1960 * 2u + 3u], u32(v1966));
											}
											let v1967 = wide_from_float(min(max((v1949 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v1968 = u32(atomicAdd(&impulse_sums_[v1960 * 2u + 4u], u32(v1967.x)));
											let v1969 = (u32((v1968 > (v1967.x ^ 4294967295u))) + vec2u(v1967.y >> 0u, 0u).x);
											if (v1969 != 0u) {
												atomicAdd(&impulse_sums_[v1960 * 2u + 5u], u32(v1969));
											}
											let v1970 = wide_from_float(min(max((v1957 * 16777216f), (-1e+15f)), 1e+15f));
											let v1971 = u32(atomicAdd(&impulse_sums_[v1960 * 2u + 6u], u32(v1970.x)));
											let v1972 = (u32((v1971 > (v1970.x ^ 4294967295u))) + vec2u(v1970.y >> 0u, 0u).x);
											if (v1972 != 0u) {
												atomicAdd(&impulse_sums_[v1960 * 2u + 7u], u32(v1972));
											}
											let v1973 = wide_from_float(min(max((v1958 * 16777216f), (-1e+15f)), 1e+15f));
											let v1974 = u32(atomicAdd(&impulse_sums_[v1960 * 2u + 8u], u32(v1973.x)));
											let v1975 = (u32((v1974 > (v1973.x ^ 4294967295u))) + vec2u(v1973.y >> 0u, 0u).x);
											if (v1975 != 0u) {
												atomicAdd(&impulse_sums_[v1960 * 2u + 9u], u32(v1975));
											}
											let v1976 = wide_from_float(min(max((v1959 * 16777216f), (-1e+15f)), 1e+15f));
											let v1977 = u32(atomicAdd(&impulse_sums_[v1960 * 2u + 10u], u32(v1976.x)));
											let v1978 = (u32((v1977 > (v1976.x ^ 4294967295u))) + vec2u(v1976.y >> 0u, 0u).x);
											if (v1978 != 0u) {
												atomicAdd(&impulse_sums_[v1960 * 2u + 11u], u32(v1978));
											}
										}
										let v1979 = inverseSqrt((v1953 + 1e-30f));
										let v1980 = colliders_[v1698 + 24u];
										if (v1980.w != 4294967295u) {
											let v1981 = (v1949 * v1979);
											let v1982 = (v1948 * v1979);
											let v1983 = (v1947 * v1979);
											let v1984 = v1640 * 2u + v1980.w * 77u;
											let v1985 = bodies_[v1984 + 4u];
											let v1986 = bodies_[v1984 + 5u];
											let v1987 = (v1832 - bitcast<f32>(v1985.y));
											let v1988 = (v1833 - bitcast<f32>(v1986.x));
											let v1989 = (v1834 - bitcast<f32>(v1986.y));
											let v1990 = ((v1981 * v1988) - (v1982 * v1989));
											let v1991 = ((v1983 * v1989) - (v1981 * v1987));
											let v1992 = ((v1982 * v1987) - (v1983 * v1988));
											let v1993 = bodies_[v1984 + 66u];
											let v1994 = bodies_[v1984 + 67u];
											let v1995 = bodies_[v1984 + 68u];
											let v1996 = bodies_[v1984 + 69u];
											let v1997 = bodies_[v1984 + 70u];
											let v1998 = ((v1990 * (((bitcast<f32>(v1993.y) * v1990) + (v1991 * bitcast<f32>(v1995.x))) + (v1992 * bitcast<f32>(v1996.y)))) + (v1991 * (((bitcast<f32>(v1994.x) * v1990) + (v1991 * bitcast<f32>(v1995.y))) + (v1992 * bitcast<f32>(v1997.x)))));
											let v1999 = v1639 * 2u + v1697 * 31u;
											let v2000 = ((bitcast<f32>(v1993.x) + (v1998 + (v1992 * (((v1990 * bitcast<f32>(v1994.y)) + (v1991 * bitcast<f32>(v1996.x))) + (v1992 * bitcast<f32>(v1997.y)))))) * 16777216f);
											let v2001 = wide_from_float(min(max(v2000, (-1e+15f)), 1e+15f));
											let v2002 = u32(atomicAdd(&impulse_sums_[v1999 * 2u + 12u], u32(v2001.x)));
											let v2003 = (u32((v2002 > (v2001.x ^ 4294967295u))) + vec2u(v2001.y >> 0u, 0u).x);
											if (v2003 != 0u) {
												atomicAdd(&impulse_sums_[v1999 * 2u + 13u], u32(v2003));
											}
										}
									}
									v1931 = v1945;
									v1932 = v1944;
									v1933 = v1943;
									v1934 = v1952;
									v1935 = v1951;
									v1936 = v1950;
								}
								v1826 = v1934;
								v1827 = v1935;
								v1828 = v1936;
								v1829 = (v1834 - (v23 * v1931));
								v1830 = (v1833 - (v23 * v1932));
								v1831 = (v1832 - (v23 * v1933));
							}
							v1691 = v1826;
							v1692 = v1827;
							v1693 = v1828;
							v1694 = v1829;
							v1695 = v1830;
							v1696 = v1831;
						}
						let v2004 = (v1674 + 1u);
						if (v2004 == v134) {
							v1668 = v1691;
							v1669 = v1692;
							v1670 = v1693;
							v1671 = v1694;
							v1672 = v1695;
							v1673 = v1696;
							break;
						}
						else {
							v1661 = v2004;
							v1662 = v1691;
							v1663 = v1692;
							v1664 = v1693;
							v1665 = v1694;
							v1666 = v1695;
							v1667 = v1696;
							continue;
						}
					}
					let v2005 = (v1654 + 1u);
					if (v2005 == v1629) {
						v1648 = v1668;
						v1649 = v1669;
						v1650 = v1670;
						v1651 = v1671;
						v1652 = v1672;
						v1653 = v1673;
						break;
					}
					else {
						v1641 = v2005;
						v1642 = v1668;
						v1643 = v1669;
						v1644 = v1670;
						v1645 = v1671;
						v1646 = v1672;
						v1647 = v1673;
						continue;
					}
				}
				v1630 = v1648;
				v1631 = v1649;
				v1632 = v1650;
				v1633 = v1651;
				v1634 = v1652;
				v1635 = v1653;
			}
			let v2006 = (v1635 - v12);
			let v2007 = (v1634 - v13);
			let v2008 = (v1633 - v14);
			var v2009 = v1630;
			var v2010 = v1631;
			var v2011 = v1632;
			var v2012 = v1633;
			var v2013 = v1634;
			var v2014 = v1635;
			if (sqrt((((v2006 * v2006) + (v2007 * v2007)) + (v2008 * v2008))) > (v133 - (v35 * 0.25f))) {
				let v2015 = (select(0.25f, 0.1f, v21) * v35);
				let v2016 = (v2015 * v2015);
				let v2017 = (v2015 * 2f);
				let v2018 = (v2015 * 0.99f);
				let v2019 = (signature_[13u].z != 0u);
				let v2020 = bitcast<f32>(signature_[10u].z);
				let v2021 = bitcast<f32>(signature_[10u].w);
				let v2022 = bitcast<f32>(signature_[11u].x);
				let v2023 = bitcast<f32>(signature_[11u].y);
				let v2024 = bitcast<f32>(signature_[11u].z);
				let v2025 = bitcast<f32>(signature_[11u].w);
				let v2026 = signature_[12u].x;
				let v2027 = signature_[13u].x;
				let v2028 = (!((signature_[9u].x == 0u) & (signature_[9u].z == 0u)));
				let v2029 = signature_[10u].x;
				let v2030 = v2029 + ((v17.w >> 24u) & 15u) * 6u;
				let v2031 = (v23 > 0f);
				let v2032 = signature_[15u].x;
				let v2033 = signature_[14u].x;
				var v2034 = 0u;
				var v2035 = v1630;
				var v2036 = v1631;
				var v2037 = v1632;
				var v2038 = v1633;
				var v2039 = v1634;
				var v2040 = v1635;
				var v2041 = 4294967295u;
				var v2042 = u32();
				var v2043 = f32();
				var v2044 = f32();
				var v2045 = f32();
				var v2046 = f32();
				var v2047 = f32();
				var v2048 = f32();
				var v2049 = u32();
				loop {
					let v2050 = v2034;
					let v2051 = v2035;
					let v2052 = v2036;
					let v2053 = v2037;
					let v2054 = v2038;
					let v2055 = v2039;
					let v2056 = v2040;
					let v2057 = v2041;
					let v2058 = min(v12, v2056);
					let v2059 = min(v13, v2055);
					let v2060 = min(v14, v2054);
					let v2061 = max(v12, v2056);
					let v2062 = max(v13, v2055);
					let v2063 = max(v14, v2054);
					var v2064 = 4294967295u;
					var v2065 = 0f;
					var v2066 = 0f;
					var v2067 = 0f;
					var v2068 = v2056;
					var v2069 = v2055;
					var v2070 = v2054;
					var v2071 = 3145725u;
					if v2019 {
						let v2072 = max(max((v2020 - v2061), ((v2058 - v2023) + 0f)), 0f);
						let v2073 = max(max((v2021 - v2062), ((v2059 - v2024) + 0f)), 0f);
						let v2074 = max(max((v2022 - v2063), ((v2060 - v2025) + 0f)), 0f);
						var v2075 = 3145725u;
						var v2076 = v2054;
						var v2077 = v2055;
						var v2078 = v2056;
						var v2079 = 0f;
						var v2080 = 0f;
						var v2081 = 0f;
						var v2082 = 4294967295u;
						if (!(((v2074 * v2074) + ((v2073 * v2073) + (v2072 * v2072))) >= v2016)) {
							let v2083 = collider_bvh_[v2026];
							let v2084 = collider_bvh_[v2026 + 1u];
							let v2085 = max(max((bitcast<f32>(v2083.x) - v2061), ((v2058 - bitcast<f32>(v2084.x)) + 0f)), 0f);
							let v2086 = max(max((bitcast<f32>(v2083.y) - v2062), ((v2059 - bitcast<f32>(v2084.y)) + 0f)), 0f);
							let v2087 = max(max((bitcast<f32>(v2083.z) - v2063), ((v2060 - bitcast<f32>(v2084.z)) + 0f)), 0f);
							let v2088 = (v2057 != 4294967295u);
							let v2089 = v2027 + v2057 * 27u;
							let v2090 = (v2050 != 3u);
							var v2091 = 4294967295u;
							var v2092 = 1f;
							var v2093 = 0f;
							var v2094 = 0f;
							var v2095 = 0f;
							var v2096 = v2056;
							var v2097 = v2055;
							var v2098 = v2054;
							var v2099 = 0u;
							var v2100 = (((v2085 * v2085) + (v2086 * v2086)) + (v2087 * v2087));
							var v2101 = (v2084.w | (v2083.w << 3u));
							var v2102 = 0u;
							var v2103 = u32();
							var v2104 = f32();
							var v2105 = f32();
							var v2106 = f32();
							var v2107 = f32();
							var v2108 = f32();
							var v2109 = f32();
							var v2110 = u32();
							loop {
								let v2111 = v2091;
								let v2112 = v2092;
								let v2113 = v2093;
								let v2114 = v2094;
								let v2115 = v2095;
								let v2116 = v2096;
								let v2117 = v2097;
								let v2118 = v2098;
								let v2119 = v2099;
								let v2120 = v2100;
								let v2121 = v2101;
								let v2122 = v2102;
								let v2123 = (v2120 < v2016);
								let v2124 = (v2121 & 7u);
								var v2125 = v2121;
								var v2126 = v2122;
								var v2127 = v2123;
								var v2128 = v2124;
								if (v2123 & (v2124 == 0u)) {
									var v2129 = v2122;
									var v2130 = v2121;
									var v2131 = u32();
									var v2132 = bool();
									var v2133 = u32();
									var v2134 = u32();
									loop {
										let v2135 = v2129;
										let v2136 = v2130;
										let v2137 = v2026 + (v2136 >> 3u) * 2u;
										let v2138 = collider_bvh_[v2137];
										let v2139 = collider_bvh_[v2137 + 1u];
										let v2140 = (v2139.w | (v2138.w << 3u));
										let v2141 = max(max((bitcast<f32>(v2138.x) - v2061), ((v2058 - bitcast<f32>(v2139.x)) + 0f)), 0f);
										let v2142 = max(max((bitcast<f32>(v2138.y) - v2062), ((v2059 - bitcast<f32>(v2139.y)) + 0f)), 0f);
										let v2143 = max(max((bitcast<f32>(v2138.z) - v2063), ((v2060 - bitcast<f32>(v2139.z)) + 0f)), 0f);
										let v2144 = (((v2141 * v2141) + (v2142 * v2142)) + (v2143 * v2143));
										let v2145 = collider_bvh_[v2137 + 2u];
										let v2146 = collider_bvh_[v2137 + 3u];
										let v2147 = (v2146.w | (v2145.w << 3u));
										let v2148 = max(max((bitcast<f32>(v2145.x) - v2061), ((v2058 - bitcast<f32>(v2146.x)) + 0f)), 0f);
										let v2149 = max(max((bitcast<f32>(v2145.y) - v2062), ((v2059 - bitcast<f32>(v2146.y)) + 0f)), 0f);
										let v2150 = max(max((bitcast<f32>(v2145.z) - v2063), ((v2060 - bitcast<f32>(v2146.z)) + 0f)), 0f);
										let v2151 = (((v2148 * v2148) + (v2149 * v2149)) + (v2150 * v2150));
										let v2152 = (v2144 <= v2151);
										let v2153 = select(v2144, v2151, v2152);
										let v2154 = select(v2147, v2140, v2152);
										let v2155 = select(v2151, v2144, v2152);
										var v2156 = v2135;
										if (v2153 < v2016) {
											stack[v2135 * 2u + 64u] = select(v2140, v2147, v2152);
											stack[v2135 * 2u + 65u] = bitcast<u32>(v2153);
											v2156 = (v2135 + 1u);
										}
										let v2157 = (v2155 < v2016);
										let v2158 = (v2154 & 7u);
										if (!(v2157 & (v2158 == 0u))) {
											v2131 = v2156;
											v2132 = v2157;
											v2133 = v2158;
											v2134 = v2154;
											break;
										}
										else {
											v2129 = v2156;
											v2130 = v2154;
											continue;
										}
									}
									v2125 = v2134;
									v2126 = v2131;
									v2127 = v2132;
									v2128 = v2133;
								}
								var v2159 = v2119;
								var v2160 = v2118;
								var v2161 = v2117;
								var v2162 = v2116;
								var v2163 = v2115;
								var v2164 = v2114;
								var v2165 = v2113;
								var v2166 = v2112;
								var v2167 = v2111;
								if (v2127 & (v2128 != 0u)) {
									let v2168 = (v2125 >> 3u);
									var v2169 = 0u;
									var v2170 = v2119;
									var v2171 = v2118;
									var v2172 = v2117;
									var v2173 = v2116;
									var v2174 = v2115;
									var v2175 = v2114;
									var v2176 = v2113;
									var v2177 = v2112;
									var v2178 = v2111;
									var v2179 = u32();
									var v2180 = f32();
									var v2181 = f32();
									var v2182 = f32();
									var v2183 = f32();
									var v2184 = f32();
									var v2185 = f32();
									var v2186 = f32();
									var v2187 = u32();
									loop {
										let v2188 = v2169;
										let v2189 = v2170;
										let v2190 = v2171;
										let v2191 = v2172;
										let v2192 = v2173;
										let v2193 = v2174;
										let v2194 = v2175;
										let v2195 = v2176;
										let v2196 = v2177;
										let v2197 = v2178;
										let v2198 = (v2188 + v2168);
										var v2199 = true;
										if v2088 {
											var v2200 = false;
											if (v2198 != v2057) {
												let v2201 = v2027 + v2198 * 27u;
												let v2202 = colliders_[v2201 + 22u];
												let v2203 = bitcast<f32>(v2202.z);
												let v2204 = bitcast<f32>(v2202.w);
												let v2205 = colliders_[v2201 + 23u];
												let v2206 = bitcast<f32>(v2205.x);
												let v2207 = bitcast<f32>(v2205.y);
												let v2208 = bitcast<f32>(v2205.z);
												let v2209 = bitcast<f32>(v2205.w);
												let v2210 = colliders_[v2201 + 2u];
												let v2211 = colliders_[v2201 + 24u];
												let v2212 = ((v2211.w == 4294967295u) & ((bitcast<f32>(v2210.z) + ((((v2203 * v2203) + (v2204 * v2204)) + (v2206 * v2206)) + (((v2207 * v2207) + (v2208 * v2208)) + (v2209 * v2209)))) == 0f));
												var v2213 = 3e+38f;
												if (!v2212) {
													let v2214 = colliders_[v2201 + 26u];
													let v2215 = bitcast<f32>(v2214.y);
													let v2216 = bitcast<f32>(v2214.z);
													let v2217 = bitcast<f32>(v2214.w);
													let v2218 = (((v2215 * v2215) + (v2216 * v2216)) + (v2217 * v2217));
													v2213 = select(1.5e+38f, sqrt(v2218), (v2218 > 0f));
												}
												let v2219 = colliders_[v2089 + 22u];
												let v2220 = bitcast<f32>(v2219.z);
												let v2221 = bitcast<f32>(v2219.w);
												let v2222 = colliders_[v2089 + 23u];
												let v2223 = bitcast<f32>(v2222.x);
												let v2224 = bitcast<f32>(v2222.y);
												let v2225 = bitcast<f32>(v2222.z);
												let v2226 = bitcast<f32>(v2222.w);
												let v2227 = colliders_[v2089 + 2u];
												let v2228 = colliders_[v2089 + 24u];
												let v2229 = ((v2228.w == 4294967295u) & ((bitcast<f32>(v2227.z) + ((((v2220 * v2220) + (v2221 * v2221)) + (v2223 * v2223)) + (((v2224 * v2224) + (v2225 * v2225)) + (v2226 * v2226)))) == 0f));
												var v2230 = 3e+38f;
												if (!v2229) {
													let v2231 = colliders_[v2089 + 26u];
													let v2232 = bitcast<f32>(v2231.y);
													let v2233 = bitcast<f32>(v2231.z);
													let v2234 = bitcast<f32>(v2231.w);
													let v2235 = (((v2232 * v2232) + (v2233 * v2233)) + (v2234 * v2234));
													v2230 = select(1.5e+38f, sqrt(v2235), (v2235 > 0f));
												}
												v2200 = (!(v2213 < v2230));
											}
											v2199 = v2200;
										}
										var v2236 = v2197;
										var v2237 = v2196;
										var v2238 = v2195;
										var v2239 = v2194;
										var v2240 = v2193;
										var v2241 = v2192;
										var v2242 = v2191;
										var v2243 = v2190;
										var v2244 = v2189;
										if v2199 {
											let v2245 = v2027 + v2198 * 27u;
											var v2246 = bool();
											var v2247 = bool();
											var v2248 = false;
											var v2249 = false;
											var v2250 = false;
											var v2251 = true;
											if v2028 {
												let v2252 = colliders_[v2245 + 25u];
												var v2253 = false;
												var v2254 = false;
												var v2255 = true;
												if (!(bitcast<f32>(v2252.y) > 0f)) {
													v2253 = true;
													v2254 = v21;
													v2255 = false;
												}
												var v2256 = bool();
												var v2257 = bool();
												var v2258 = false;
												if v2255 {
													let v2259 = select((materials_[v2030 + 4u].w == 2u), true, (materials_[v2030 + 4u].x != 0u));
													v2256 = v2259;
													v2257 = v2259;
													v2258 = true;
												}
												v2246 = v2256;
												v2247 = v2257;
												v2248 = v2253;
												v2249 = v2254;
												v2250 = v2258;
												v2251 = false;
											}
											var v2260 = v2246;
											var v2261 = v2247;
											var v2262 = v2250;
											if v2251 {
												let v2263 = colliders_[v2245 + 25u];
												let v2264 = (v2263.x != 0u);
												v2260 = v2264;
												v2261 = v2264;
												v2262 = true;
											}
											var v2265 = v2260;
											var v2266 = false;
											var v2267 = v2249;
											if v2262 {
												v2265 = v2261;
												v2266 = true;
												v2267 = (v21 & v2261);
											}
											var v2268 = v2265;
											var v2269 = v2248;
											var v2270 = v2266;
											if v2267 {
												let v2271 = colliders_[v2245 + 18u];
												let v2272 = colliders_[v2245 + 19u];
												let v2273 = (v12 - bitcast<f32>(v2271.w));
												let v2274 = (v13 - bitcast<f32>(v2272.x));
												let v2275 = (v14 - bitcast<f32>(v2272.y));
												let v2276 = colliders_[v2245 + 16u];
												let v2277 = colliders_[v2245 + 17u];
												let v2278 = (((v2273 * bitcast<f32>(v2276.z)) + (v2274 * bitcast<f32>(v2276.w))) + (v2275 * bitcast<f32>(v2277.x)));
												let v2279 = (((v2273 * bitcast<f32>(v2277.y)) + (v2274 * bitcast<f32>(v2277.z))) + (v2275 * bitcast<f32>(v2277.w)));
												let v2280 = (((v2273 * bitcast<f32>(v2271.x)) + (v2274 * bitcast<f32>(v2271.y))) + (v2275 * bitcast<f32>(v2271.z)));
												let v2281 = colliders_[v2245 + 21u];
												let v2282 = bitcast<f32>(v2281.w);
												let v2283 = colliders_[v2245 + 22u];
												let v2284 = bitcast<f32>(v2283.x);
												let v2285 = bitcast<f32>(v2283.y);
												let v2286 = bitcast<f32>(v2272.z);
												let v2287 = bitcast<f32>(v2272.w);
												let v2288 = colliders_[v2245 + 20u];
												let v2289 = bitcast<f32>(v2288.x);
												let v2290 = bitcast<f32>(v2288.y);
												let v2291 = bitcast<f32>(v2288.z);
												let v2292 = bitcast<f32>(v2288.w);
												let v2293 = bitcast<f32>(v2281.x);
												let v2294 = bitcast<f32>(v2281.y);
												let v2295 = bitcast<f32>(v2281.z);
												let v2296 = (v2282 + (((v2278 * v2286) + (v2279 * v2290)) + (v2280 * v2293)));
												let v2297 = (v2284 + (((v2278 * v2287) + (v2279 * v2291)) + (v2280 * v2294)));
												let v2298 = (v2285 + (((v2278 * v2289) + (v2279 * v2292)) + (v2280 * v2295)));
												let v2299 = colliders_[v2245 + 4u];
												var v2300 = bool();
												var v2301 = true;
												if (v2299.x != 5u) {
													let v2302 = (v2296 - v2282);
													let v2303 = (v2297 - v2284);
													let v2304 = (v2298 - v2285);
													let v2305 = (((v2286 * v2302) + (v2287 * v2303)) + (v2289 * v2304));
													let v2306 = (((v2290 * v2302) + (v2291 * v2303)) + (v2292 * v2304));
													let v2307 = (((v2293 * v2302) + (v2294 * v2303)) + (v2295 * v2304));
													let v2308 = colliders_[v2245 + 4u];
													let v2309 = bitcast<f32>(v2308.y);
													let v2310 = bitcast<f32>(v2308.z);
													let v2311 = bitcast<f32>(v2308.w);
													var v2312 = f32();
													var v2313 = false;
													var v2314 = true;
													if (i32(v2299.x) >= i32(2u)) {
														var v2315 = f32();
														var v2316 = false;
														var v2317 = true;
														if (i32(v2299.x) >= i32(3u)) {
															var v2318 = f32();
															var v2319 = true;
															if (v2299.x == 3u) {
																let v2320 = (v2306 - min(max(v2306, (v2309 - v2310)), (v2310 - v2309)));
																v2318 = (sqrt(((v2307 * v2307) + ((v2305 * v2305) + (v2320 * v2320)))) - v2309);
																v2319 = false;
															}
															v2315 = v2318;
															v2316 = v2319;
															v2317 = false;
														}
														var v2321 = v2315;
														if v2317 {
															let v2322 = (abs(sqrt(((v2305 * v2305) + (v2307 * v2307)))) - v2309);
															let v2323 = (abs(v2306) - v2310);
															let v2324 = max(v2322, 0f);
															let v2325 = max(v2323, 0f);
															let v2326 = sqrt(((v2324 * v2324) + (v2325 * v2325)));
															var v2327 = v2326;
															if (!(v2326 > 1e-12f)) {
																v2327 = select(v2323, select((-1e+30f), v2322, (v2322 >= (-1e+30f))), ((!(v2323 >= v2322)) | (!(v2323 >= (-1e+30f)))));
															}
															v2321 = v2327;
														}
														v2312 = v2321;
														v2313 = v2316;
														v2314 = false;
													}
													var v2328 = v2312;
													var v2329 = false;
													var v2330 = v2313;
													if v2314 {
														var v2331 = f32();
														var v2332 = true;
														if (i32(v2299.x) >= i32(1u)) {
															let v2333 = (abs(v2305) - v2309);
															let v2334 = (abs(v2306) - v2310);
															let v2335 = (abs(v2307) - v2311);
															let v2336 = max(v2333, 0f);
															let v2337 = max(v2334, 0f);
															let v2338 = max(v2335, 0f);
															let v2339 = sqrt((((v2336 * v2336) + (v2337 * v2337)) + (v2338 * v2338)));
															var v2340 = v2339;
															if (!(v2339 > 1e-12f)) {
																v2340 = select(v2334, select(v2335, v2333, (v2333 >= v2335)), select((!(v2334 >= v2335)), true, (!(v2334 >= v2333))));
															}
															v2331 = v2340;
															v2332 = false;
														}
														var v2341 = false;
														var v2342 = v2313;
														if v2332 {
															v2341 = true;
															v2342 = (v2299.x != 0u);
														}
														v2328 = v2331;
														v2329 = v2341;
														v2330 = v2342;
													}
													var v2343 = v2328;
													var v2344 = v2329;
													if v2330 {
														v2343 = (((v2305 * v2309) + (v2306 * v2310)) + (v2307 * v2311));
														v2344 = false;
													}
													var v2345 = v2343;
													if v2344 {
														v2345 = (sqrt(((v2307 * v2307) + ((v2305 * v2305) + (v2306 * v2306)))) - v2309);
													}
													v2300 = (v2345 <= 0f);
													v2301 = false;
												}
												var v2346 = v2300;
												if v2301 {
													let v2347 = colliders_[v2245 + 10u];
													let v2348 = (v2347.y == 0u);
													var v2349 = (!v2348);
													if v2348 {
														let v2350 = colliders_[v2245 + 15u];
														v2349 = (v2350.w == 1u);
													}
													var v2351 = false;
													if v2349 {
														var v2352 = v2198;
														var v2353 = 0f;
														var v2354 = f32();
														loop {
															let v2355 = v2352;
															let v2356 = v2353;
															let v2357 = v2027 + v2355 * 27u;
															let v2358 = colliders_[v2357 + 21u];
															let v2359 = colliders_[v2357 + 22u];
															let v2360 = (v2296 - bitcast<f32>(v2358.w));
															let v2361 = (v2297 - bitcast<f32>(v2359.x));
															let v2362 = (v2298 - bitcast<f32>(v2359.y));
															let v2363 = colliders_[v2357 + 19u];
															let v2364 = bitcast<f32>(v2363.z);
															let v2365 = bitcast<f32>(v2363.w);
															let v2366 = colliders_[v2357 + 20u];
															let v2367 = bitcast<f32>(v2366.x);
															let v2368 = (((v2360 * v2364) + (v2361 * v2365)) + (v2362 * v2367));
															let v2369 = bitcast<f32>(v2366.y);
															let v2370 = bitcast<f32>(v2366.z);
															let v2371 = bitcast<f32>(v2366.w);
															let v2372 = (((v2360 * v2369) + (v2361 * v2370)) + (v2362 * v2371));
															let v2373 = bitcast<f32>(v2358.x);
															let v2374 = bitcast<f32>(v2358.y);
															let v2375 = bitcast<f32>(v2358.z);
															let v2376 = (((v2360 * v2373) + (v2361 * v2374)) + (v2362 * v2375));
															let v2377 = colliders_[v2357 + 7u];
															let v2378 = bitcast<f32>(v2377.y);
															let v2379 = bitcast<f32>(v2377.z);
															let v2380 = bitcast<f32>(v2377.w);
															let v2381 = colliders_[v2357 + 8u];
															let v2382 = bitcast<f32>(v2381.x);
															let v2383 = bitcast<f32>(v2381.y);
															let v2384 = bitcast<f32>(v2381.z);
															let v2385 = bitcast<f32>(v2381.w);
															let v2386 = colliders_[v2357 + 9u];
															let v2387 = bitcast<f32>(v2386.x);
															let v2388 = bitcast<f32>(v2386.y);
															let v2389 = (((v2368 * v2378) + (v2372 * v2382)) + (v2376 * v2385));
															let v2390 = (((v2368 * v2379) + (v2372 * v2383)) + (v2376 * v2387));
															let v2391 = (((v2368 * v2380) + (v2372 * v2384)) + (v2376 * v2388));
															let v2392 = (((v2364 * 0.1373f) + v2365) + (v2367 * 0.2718f));
															let v2393 = (((v2369 * 0.1373f) + v2370) + (v2371 * 0.2718f));
															let v2394 = (((v2373 * 0.1373f) + v2374) + (v2375 * 0.2718f));
															let v2395 = (((v2392 * v2378) + (v2393 * v2382)) + (v2394 * v2385));
															let v2396 = (((v2392 * v2379) + (v2393 * v2383)) + (v2394 * v2387));
															let v2397 = (((v2392 * v2380) + (v2393 * v2384)) + (v2394 * v2388));
															let v2398 = colliders_[v2357 + 2u];
															let v2399 = select(0f, (v23 + bitcast<f32>(v2398.w)), (bitcast<f32>(v2398.z) > 0f));
															let v2400 = (select(1f, (-1f), (v2395 < 0f)) / max(abs(v2395), 1e-12f));
															let v2401 = (select(1f, (-1f), (v2396 < 0f)) / max(abs(v2396), 1e-12f));
															let v2402 = (select(1f, (-1f), (v2397 < 0f)) / max(abs(v2397), 1e-12f));
															let v2403 = inverseSqrt(((((v2395 * v2395) + (v2396 * v2396)) + (v2397 * v2397)) + 1e-30f));
															let v2404 = (v2395 * v2403);
															let v2405 = (v2396 * v2403);
															let v2406 = (v2397 * v2403);
															let v2407 = (abs(v2406) < 0.7f);
															let v2408 = select(1f, 0f, v2407);
															let v2409 = select(0f, 1f, v2407);
															let v2410 = ((v2405 * v2409) - (v2406 * 0f));
															let v2411 = ((v2406 * v2408) - (v2404 * v2409));
															let v2412 = ((v2404 * 0f) - (v2405 * v2408));
															let v2413 = inverseSqrt((((v2412 * v2412) + ((v2410 * v2410) + (v2411 * v2411))) + 1e-30f));
															let v2414 = (v2413 * v2410);
															let v2415 = (v2413 * v2411);
															let v2416 = (v2413 * v2412);
															let v2417 = ((v2406 * v2415) - (v2405 * v2416));
															let v2418 = ((v2404 * v2416) - (v2406 * v2414));
															let v2419 = ((v2405 * v2414) - (v2404 * v2415));
															let v2420 = colliders_[v2357 + 3u];
															let v2421 = colliders_[v2357];
															let v2422 = v2421.x + (v2420.x * u32(min(max((v2399 * bitcast<f32>(v2420.y)), 0f), 7f))) * 2u;
															let v2423 = pool_[v2422];
															let v2424 = pool_[v2422 + 1u];
															let v2425 = (v2400 * (bitcast<f32>(v2423.x) - v2389));
															let v2426 = (v2401 * (bitcast<f32>(v2423.y) - v2390));
															let v2427 = (v2402 * (bitcast<f32>(v2423.z) - v2391));
															let v2428 = (v2400 * (bitcast<f32>(v2424.x) - v2389));
															let v2429 = (v2401 * (bitcast<f32>(v2424.y) - v2390));
															let v2430 = (v2402 * (bitcast<f32>(v2424.z) - v2391));
															let v2431 = max(max(min(v2425, v2428), min(v2426, v2429)), max(min(v2427, v2430), 0f));
															let v2432 = (!(v2399 == 0f));
															var v2433 = 0u;
															var v2434 = select(3e+38f, v2431, (v2431 <= (min(min(max(v2425, v2428), max(v2426, v2429)), max(v2427, v2430)) * 1.0001f)));
															var v2435 = (v2424.w | (v2423.w << 3u));
															var v2436 = 0u;
															var v2437 = u32();
															loop {
																let v2438 = v2433;
																let v2439 = v2434;
																let v2440 = v2435;
																let v2441 = v2436;
																let v2442 = (v2439 < 3e+38f);
																let v2443 = (v2440 & 7u);
																var v2444 = v2440;
																var v2445 = v2441;
																var v2446 = v2442;
																var v2447 = v2443;
																if (v2442 & (v2443 == 0u)) {
																	var v2448 = v2441;
																	var v2449 = v2440;
																	var v2450 = u32();
																	var v2451 = bool();
																	var v2452 = u32();
																	var v2453 = u32();
																	loop {
																		let v2454 = v2448;
																		let v2455 = v2449;
																		let v2456 = v2422 + (v2455 >> 3u) * 2u;
																		let v2457 = pool_[v2456];
																		let v2458 = pool_[v2456 + 1u];
																		let v2459 = (v2458.w | (v2457.w << 3u));
																		let v2460 = (v2400 * (bitcast<f32>(v2457.x) - v2389));
																		let v2461 = (v2401 * (bitcast<f32>(v2457.y) - v2390));
																		let v2462 = (v2402 * (bitcast<f32>(v2457.z) - v2391));
																		let v2463 = (v2400 * (bitcast<f32>(v2458.x) - v2389));
																		let v2464 = (v2401 * (bitcast<f32>(v2458.y) - v2390));
																		let v2465 = (v2402 * (bitcast<f32>(v2458.z) - v2391));
																		let v2466 = max(max(min(v2460, v2463), min(v2461, v2464)), max(min(v2462, v2465), 0f));
																		let v2467 = select(3e+38f, v2466, (v2466 <= (min(min(max(v2460, v2463), max(v2461, v2464)), max(v2462, v2465)) * 1.0001f)));
																		let v2468 = pool_[v2456 + 2u];
																		let v2469 = pool_[v2456 + 3u];
																		let v2470 = (v2469.w | (v2468.w << 3u));
																		let v2471 = (v2400 * (bitcast<f32>(v2468.x) - v2389));
																		let v2472 = (v2401 * (bitcast<f32>(v2468.y) - v2390));
																		let v2473 = (v2402 * (bitcast<f32>(v2468.z) - v2391));
																		let v2474 = (v2400 * (bitcast<f32>(v2469.x) - v2389));
																		let v2475 = (v2401 * (bitcast<f32>(v2469.y) - v2390));
																		let v2476 = (v2402 * (bitcast<f32>(v2469.z) - v2391));
																		let v2477 = max(max(min(v2471, v2474), min(v2472, v2475)), max(min(v2473, v2476), 0f));
																		let v2478 = select(3e+38f, v2477, (v2477 <= (min(min(max(v2471, v2474), max(v2472, v2475)), max(v2473, v2476)) * 1.0001f)));
																		let v2479 = (v2467 <= v2478);
																		let v2480 = select(v2467, v2478, v2479);
																		let v2481 = select(v2470, v2459, v2479);
																		let v2482 = select(v2478, v2467, v2479);
																		var v2483 = v2454;
																		if (v2480 < 3e+38f) {
																			stack[v2454 * 2u] = select(v2459, v2470, v2479);
																			stack[v2454 * 2u + 1u] = bitcast<u32>(v2480);
																			v2483 = (v2454 + 1u);
																		}
																		let v2484 = (v2482 < 3e+38f);
																		let v2485 = (v2481 & 7u);
																		if (!(v2484 & (v2485 == 0u))) {
																			v2450 = v2483;
																			v2451 = v2484;
																			v2452 = v2485;
																			v2453 = v2481;
																			break;
																		}
																		else {
																			v2448 = v2483;
																			v2449 = v2481;
																			continue;
																		}
																	}
																	v2444 = v2453;
																	v2445 = v2450;
																	v2446 = v2451;
																	v2447 = v2452;
																}
																var v2486 = v2438;
																if (v2446 & (v2447 != 0u)) {
																	let v2487 = (v2444 >> 3u);
																	let v2488 = colliders_[v2357];
																	var v2489 = 0u;
																	var v2490 = v2438;
																	var v2491 = u32();
																	loop {
																		let v2492 = v2489;
																		let v2493 = v2490;
																		let v2494 = ((v2492 + v2487) * 3u);
																		let v2495 = v2488.z + v2494;
																		let v2496 = pool_[v2495];
																		let v2497 = bitcast<f32>(v2496.x);
																		let v2498 = bitcast<f32>(v2496.y);
																		let v2499 = bitcast<f32>(v2496.z);
																		let v2500 = pool_[v2495 + 1u];
																		let v2501 = bitcast<f32>(v2500.x);
																		let v2502 = bitcast<f32>(v2500.y);
																		let v2503 = bitcast<f32>(v2500.z);
																		let v2504 = pool_[v2495 + 2u];
																		let v2505 = bitcast<f32>(v2504.x);
																		let v2506 = bitcast<f32>(v2504.y);
																		let v2507 = bitcast<f32>(v2504.z);
																		var v2508 = v2497;
																		var v2509 = v2498;
																		var v2510 = v2499;
																		var v2511 = v2501;
																		var v2512 = v2502;
																		var v2513 = v2503;
																		var v2514 = v2505;
																		var v2515 = v2506;
																		var v2516 = v2507;
																		if v2432 {
																			let v2517 = colliders_[v2357 + 2u];
																			let v2518 = v2517.x + v2494;
																			let v2519 = pool_[v2518];
																			let v2520 = pool_[v2518 + 1u];
																			let v2521 = pool_[v2518 + 2u];
																			v2508 = (v2497 - (v2399 * bitcast<f32>(v2519.x)));
																			v2509 = (v2498 - (v2399 * bitcast<f32>(v2519.y)));
																			v2510 = (v2499 - (v2399 * bitcast<f32>(v2519.z)));
																			v2511 = (v2501 - (v2399 * bitcast<f32>(v2520.x)));
																			v2512 = (v2502 - (v2399 * bitcast<f32>(v2520.y)));
																			v2513 = (v2503 - (v2399 * bitcast<f32>(v2520.z)));
																			v2514 = (v2505 - (v2399 * bitcast<f32>(v2521.x)));
																			v2515 = (v2506 - (v2399 * bitcast<f32>(v2521.y)));
																			v2516 = (v2507 - (v2399 * bitcast<f32>(v2521.z)));
																		}
																		let v2522 = (v2508 - v2389);
																		let v2523 = (v2509 - v2390);
																		let v2524 = (v2510 - v2391);
																		let v2525 = (((v2414 * v2522) + (v2415 * v2523)) + (v2416 * v2524));
																		let v2526 = (((v2404 * v2522) + (v2405 * v2523)) + (v2406 * v2524));
																		let v2527 = (((v2417 * v2522) + (v2418 * v2523)) + (v2419 * v2524));
																		let v2528 = (v2511 - v2389);
																		let v2529 = (v2512 - v2390);
																		let v2530 = (v2513 - v2391);
																		let v2531 = (((v2414 * v2528) + (v2415 * v2529)) + (v2416 * v2530));
																		let v2532 = (((v2404 * v2528) + (v2405 * v2529)) + (v2406 * v2530));
																		let v2533 = (((v2417 * v2528) + (v2418 * v2529)) + (v2419 * v2530));
																		let v2534 = (v2514 - v2389);
																		let v2535 = (v2515 - v2390);
																		let v2536 = (v2516 - v2391);
																		let v2537 = (((v2414 * v2534) + (v2415 * v2535)) + (v2416 * v2536));
																		let v2538 = (((v2404 * v2534) + (v2405 * v2535)) + (v2406 * v2536));
																		let v2539 = (((v2417 * v2534) + (v2418 * v2535)) + (v2419 * v2536));
																		var v2540 = true;
																		if (!(v2525 > v2531)) {
																			v2540 = ((v2525 == v2531) & (v2527 > v2533));
																		}
																		let v2541 = (v2540 != ((select(v2527, v2533, v2540) * select(v2531, v2525, v2540)) > (select(v2525, v2531, v2540) * select(v2533, v2527, v2540))));
																		var v2542 = true;
																		if (!(v2531 > v2537)) {
																			v2542 = ((v2531 == v2537) & (v2533 > v2539));
																		}
																		var v2543 = v2493;
																		if (!(v2541 != (v2542 != ((select(v2533, v2539, v2542) * select(v2537, v2531, v2542)) > (select(v2531, v2537, v2542) * select(v2539, v2533, v2542)))))) {
																			var v2544 = true;
																			if (!(v2537 > v2525)) {
																				v2544 = ((v2537 == v2525) & (v2539 > v2527));
																			}
																			var v2545 = v2493;
																			if (!(v2541 != (v2544 != ((select(v2539, v2527, v2544) * select(v2525, v2537, v2544)) > (select(v2537, v2525, v2544) * select(v2527, v2539, v2544)))))) {
																				let v2546 = (v2531 - v2525);
																				let v2547 = (v2532 - v2526);
																				let v2548 = (v2533 - v2527);
																				let v2549 = (v2537 - v2525);
																				let v2550 = (v2538 - v2526);
																				let v2551 = (v2539 - v2527);
																				let v2552 = ((!(((v2527 * ((v2546 * v2550) - (v2547 * v2549))) + ((v2525 * ((v2547 * v2551) - (v2548 * v2550))) + (v2526 * ((v2548 * v2549) - (v2546 * v2551))))) > 0f)) != v2541);
																				v2545 = (select(0u, select(4294967295u, 1u, v2541), v2552) + v2493);
																			}
																			v2543 = v2545;
																		}
																		let v2553 = (v2492 + 1u);
																		if (v2553 == v2447) {
																			v2491 = v2543;
																			break;
																		}
																		else {
																			v2489 = v2553;
																			v2490 = v2543;
																			continue;
																		}
																	}
																	v2486 = v2491;
																}
																var v2554 = u32();
																var v2555 = u32();
																var v2556 = f32();
																var v2557 = true;
																if (v2445 != 0u) {
																	let v2558 = (v2445 + 4294967295u);
																	let v2559 = stack[v2558 * 2u];
																	let v2560 = stack[v2558 * 2u + 1u];
																	v2554 = v2558;
																	v2555 = v2559;
																	v2556 = bitcast<f32>(v2560);
																	v2557 = false;
																}
																if v2557 {
																	v2437 = v2486;
																	break;
																}
																else {
																	v2433 = v2486;
																	v2434 = v2556;
																	v2435 = v2555;
																	v2436 = v2554;
																	continue;
																}
															}
															let v2561 = (v2356 + f32(i32(v2437)));
															let v2562 = colliders_[v2357 + 16u];
															if (v2562.x == v2198) {
																v2354 = v2561;
																break;
															}
															else {
																v2352 = v2562.x;
																v2353 = v2561;
																continue;
															}
														}
														v2351 = (v2354 > 0.5f);
													}
													v2346 = v2351;
												}
												v2268 = (!v2346);
												v2269 = false;
												v2270 = true;
											}
											var v2563 = v2269;
											if v2270 {
												v2563 = v2268;
											}
											var v2564 = v2189;
											var v2565 = v2190;
											var v2566 = v2191;
											var v2567 = v2192;
											var v2568 = v2193;
											var v2569 = v2194;
											var v2570 = v2195;
											var v2571 = v2196;
											var v2572 = v2197;
											if v2563 {
												var v2573 = f32();
												var v2574 = false;
												var v2575 = true;
												if v2090 {
													let v2576 = colliders_[v2245 + 2u];
													v2573 = bitcast<f32>(v2576.z);
													v2574 = true;
													v2575 = false;
												}
												var v2577 = v2573;
												var v2578 = v2574;
												if v2575 {
													let v2579 = colliders_[v2245 + 22u];
													let v2580 = bitcast<f32>(v2579.z);
													let v2581 = bitcast<f32>(v2579.w);
													let v2582 = colliders_[v2245 + 23u];
													let v2583 = bitcast<f32>(v2582.x);
													let v2584 = bitcast<f32>(v2582.y);
													let v2585 = bitcast<f32>(v2582.z);
													let v2586 = bitcast<f32>(v2582.w);
													let v2587 = colliders_[v2245 + 2u];
													let v2588 = bitcast<f32>(v2587.z);
													let v2589 = colliders_[v2245 + 24u];
													let v2590 = ((v2589.w == 4294967295u) & ((v2588 + ((((v2580 * v2580) + (v2581 * v2581)) + (v2583 * v2583)) + (((v2584 * v2584) + (v2585 * v2585)) + (v2586 * v2586)))) == 0f));
													var v2591 = v2590;
													if (!v2590) {
														let v2592 = colliders_[v2245 + 26u];
														let v2593 = bitcast<f32>(v2592.y);
														let v2594 = bitcast<f32>(v2592.z);
														let v2595 = bitcast<f32>(v2592.w);
														let v2596 = (((v2593 * v2593) + (v2594 * v2594)) + (v2595 * v2595));
														v2591 = (!((!(v2596 > 0f)) | (sqrt(v2596) < 3e+38f)));
													}
													v2577 = v2588;
													v2578 = v2591;
												}
												var v2597 = v2189;
												var v2598 = v2190;
												var v2599 = v2191;
												var v2600 = v2192;
												var v2601 = v2193;
												var v2602 = v2194;
												var v2603 = v2195;
												var v2604 = v2196;
												var v2605 = v2197;
												if v2578 {
													let v2606 = colliders_[v2245 + 18u];
													let v2607 = colliders_[v2245 + 19u];
													let v2608 = (v12 - bitcast<f32>(v2606.w));
													let v2609 = (v13 - bitcast<f32>(v2607.x));
													let v2610 = (v14 - bitcast<f32>(v2607.y));
													let v2611 = colliders_[v2245 + 16u];
													let v2612 = colliders_[v2245 + 17u];
													let v2613 = (((v2608 * bitcast<f32>(v2611.z)) + (v2609 * bitcast<f32>(v2611.w))) + (v2610 * bitcast<f32>(v2612.x)));
													let v2614 = (((v2608 * bitcast<f32>(v2612.y)) + (v2609 * bitcast<f32>(v2612.z))) + (v2610 * bitcast<f32>(v2612.w)));
													let v2615 = (((v2608 * bitcast<f32>(v2606.x)) + (v2609 * bitcast<f32>(v2606.y))) + (v2610 * bitcast<f32>(v2606.z)));
													let v2616 = colliders_[v2245 + 21u];
													let v2617 = bitcast<f32>(v2616.w);
													let v2618 = colliders_[v2245 + 22u];
													let v2619 = bitcast<f32>(v2618.x);
													let v2620 = bitcast<f32>(v2618.y);
													let v2621 = (v2056 - v2617);
													let v2622 = (v2055 - v2619);
													let v2623 = (v2054 - v2620);
													let v2624 = bitcast<f32>(v2607.z);
													let v2625 = bitcast<f32>(v2607.w);
													let v2626 = colliders_[v2245 + 20u];
													let v2627 = bitcast<f32>(v2626.x);
													let v2628 = (((v2621 * v2624) + (v2622 * v2625)) + (v2623 * v2627));
													let v2629 = bitcast<f32>(v2626.y);
													let v2630 = bitcast<f32>(v2626.z);
													let v2631 = bitcast<f32>(v2626.w);
													let v2632 = (((v2621 * v2629) + (v2622 * v2630)) + (v2623 * v2631));
													let v2633 = bitcast<f32>(v2616.x);
													let v2634 = bitcast<f32>(v2616.y);
													let v2635 = bitcast<f32>(v2616.z);
													let v2636 = (((v2621 * v2633) + (v2622 * v2634)) + (v2623 * v2635));
													let v2637 = select(0f, (v23 * v2577), v2031);
													let v2638 = (v2628 - v2613);
													let v2639 = (v2632 - v2614);
													let v2640 = (v2636 - v2615);
													let v2641 = (v2637 + sqrt((((v2638 * v2638) + (v2639 * v2639)) + (v2640 * v2640))));
													let v2642 = colliders_[v2245 + 4u];
													let v2643 = (v2642.x != 5u);
													let v2644 = (v2577 > 0f);
													var v2645 = 0u;
													var v2646 = 0f;
													var v2647 = 0f;
													var v2648 = 0f;
													var v2649 = f32();
													var v2650 = f32();
													var v2651 = f32();
													var v2652 = f32();
													var v2653 = bool();
													var v2654 = f32();
													var v2655 = f32();
													var v2656 = f32();
													var v2657 = f32();
													var v2658 = f32();
													var v2659 = u32();
													var v2660 = f32();
													var v2661 = f32();
													var v2662 = f32();
													var v2663 = f32();
													loop {
														let v2664 = v2645;
														let v2665 = v2646;
														let v2666 = v2647;
														let v2667 = v2648;
														let v2668 = v2649;
														let v2669 = v2650;
														let v2670 = v2651;
														let v2671 = (1f - v2666);
														let v2672 = (v2641 * v2671);
														let v2673 = (v2613 + (v2638 * v2666));
														let v2674 = (v2614 + (v2639 * v2666));
														let v2675 = (v2615 + (v2640 * v2666));
														let v2676 = (v2017 + v2672);
														var v2677 = f32();
														var v2678 = f32();
														var v2679 = f32();
														var v2680 = f32();
														var v2681 = true;
														if v2643 {
															let v2682 = colliders_[v2245 + 4u];
															let v2683 = bitcast<f32>(v2682.y);
															let v2684 = bitcast<f32>(v2682.z);
															let v2685 = bitcast<f32>(v2682.w);
															var v2686 = f32();
															var v2687 = f32();
															var v2688 = f32();
															var v2689 = f32();
															var v2690 = false;
															var v2691 = true;
															if (i32(v2642.x) >= i32(2u)) {
																var v2692 = f32();
																var v2693 = f32();
																var v2694 = f32();
																var v2695 = f32();
																var v2696 = false;
																var v2697 = true;
																if (i32(v2642.x) >= i32(3u)) {
																	var v2698 = f32();
																	var v2699 = f32();
																	var v2700 = f32();
																	var v2701 = f32();
																	var v2702 = true;
																	if (v2642.x == 3u) {
																		let v2703 = (v2674 - min(max(v2674, (v2683 - v2684)), (v2684 - v2683)));
																		let v2704 = sqrt(((v2675 * v2675) + ((v2673 * v2673) + (v2703 * v2703))));
																		let v2705 = (v2704 > 1e-12f);
																		let v2706 = (1f / v2704);
																		v2698 = select(0f, (v2675 * v2706), v2705);
																		v2699 = select(1f, (v2703 * v2706), v2705);
																		v2700 = select(0f, (v2673 * v2706), v2705);
																		v2701 = (v2704 - v2683);
																		v2702 = false;
																	}
																	v2692 = v2698;
																	v2693 = v2699;
																	v2694 = v2700;
																	v2695 = v2701;
																	v2696 = v2702;
																	v2697 = false;
																}
																var v2707 = v2692;
																var v2708 = v2693;
																var v2709 = v2694;
																var v2710 = v2695;
																if v2697 {
																	let v2711 = sqrt(((v2673 * v2673) + (v2675 * v2675)));
																	var v2712 = 1f;
																	var v2713 = 0f;
																	if (v2711 > 1e-12f) {
																		v2712 = (v2673 / v2711);
																		v2713 = (v2675 / v2711);
																	}
																	let v2714 = select(1f, (-1f), (v2674 < 0f));
																	let v2715 = (abs(v2711) - v2683);
																	let v2716 = (abs(v2674) - v2684);
																	let v2717 = max(v2715, 0f);
																	let v2718 = max(v2716, 0f);
																	let v2719 = sqrt(((v2717 * v2717) + (v2718 * v2718)));
																	var v2720 = f32();
																	var v2721 = f32();
																	var v2722 = f32();
																	var v2723 = true;
																	if (!(v2719 > 1e-12f)) {
																		var v2724 = v2714;
																		var v2725 = 0f;
																		var v2726 = v2716;
																		if ((!(v2716 >= v2715)) | (!(v2716 >= (-1e+30f)))) {
																			let v2727 = (!(v2715 >= (-1e+30f)));
																			v2724 = 0f;
																			v2725 = select(1f, 0f, v2727);
																			v2726 = select(v2715, (-1e+30f), v2727);
																		}
																		v2720 = v2724;
																		v2721 = v2725;
																		v2722 = v2726;
																		v2723 = false;
																	}
																	var v2728 = v2722;
																	var v2729 = v2721;
																	var v2730 = v2720;
																	if v2723 {
																		let v2731 = (1f / v2719);
																		v2728 = v2719;
																		v2729 = (v2717 * v2731);
																		v2730 = ((v2714 * v2718) * v2731);
																	}
																	v2707 = ((v2713 * v2729) + 0f);
																	v2708 = ((v2729 * 0f) + v2730);
																	v2709 = ((v2712 * v2729) + 0f);
																	v2710 = v2728;
																}
																v2686 = v2707;
																v2687 = v2708;
																v2688 = v2709;
																v2689 = v2710;
																v2690 = v2696;
																v2691 = false;
															}
															var v2732 = v2686;
															var v2733 = v2687;
															var v2734 = v2688;
															var v2735 = v2689;
															var v2736 = false;
															var v2737 = v2690;
															if v2691 {
																var v2738 = f32();
																var v2739 = f32();
																var v2740 = f32();
																var v2741 = f32();
																var v2742 = true;
																if (i32(v2642.x) >= i32(1u)) {
																	let v2743 = select(1f, (-1f), (v2673 < 0f));
																	let v2744 = select(1f, (-1f), (v2674 < 0f));
																	let v2745 = select(1f, (-1f), (v2675 < 0f));
																	let v2746 = (abs(v2673) - v2683);
																	let v2747 = (abs(v2674) - v2684);
																	let v2748 = (abs(v2675) - v2685);
																	let v2749 = max(v2746, 0f);
																	let v2750 = max(v2747, 0f);
																	let v2751 = max(v2748, 0f);
																	let v2752 = sqrt((((v2749 * v2749) + (v2750 * v2750)) + (v2751 * v2751)));
																	var v2753 = f32();
																	var v2754 = f32();
																	var v2755 = f32();
																	var v2756 = f32();
																	var v2757 = true;
																	if (!(v2752 > 1e-12f)) {
																		var v2758 = 0f;
																		var v2759 = v2744;
																		var v2760 = 0f;
																		var v2761 = v2747;
																		if select((!(v2747 >= v2748)), true, (!(v2747 >= v2746))) {
																			let v2762 = (!(v2746 >= v2748));
																			v2758 = select(0f, v2745, v2762);
																			v2759 = 0f;
																			v2760 = select(v2743, 0f, v2762);
																			v2761 = select(v2746, v2748, v2762);
																		}
																		v2753 = v2758;
																		v2754 = v2759;
																		v2755 = v2760;
																		v2756 = v2761;
																		v2757 = false;
																	}
																	var v2763 = v2753;
																	var v2764 = v2754;
																	var v2765 = v2755;
																	var v2766 = v2756;
																	if v2757 {
																		let v2767 = (1f / v2752);
																		v2763 = ((v2745 * v2751) * v2767);
																		v2764 = ((v2744 * v2750) * v2767);
																		v2765 = ((v2743 * v2749) * v2767);
																		v2766 = v2752;
																	}
																	v2738 = v2763;
																	v2739 = v2764;
																	v2740 = v2765;
																	v2741 = v2766;
																	v2742 = false;
																}
																var v2768 = false;
																var v2769 = v2690;
																if v2742 {
																	v2768 = true;
																	v2769 = (v2642.x != 0u);
																}
																v2732 = v2738;
																v2733 = v2739;
																v2734 = v2740;
																v2735 = v2741;
																v2736 = v2768;
																v2737 = v2769;
															}
															var v2770 = v2732;
															var v2771 = v2733;
															var v2772 = v2734;
															var v2773 = v2735;
															var v2774 = v2736;
															if v2737 {
																v2770 = v2685;
																v2771 = v2684;
																v2772 = v2683;
																v2773 = (((v2673 * v2683) + (v2674 * v2684)) + (v2675 * v2685));
																v2774 = false;
															}
															var v2775 = v2770;
															var v2776 = v2771;
															var v2777 = v2772;
															var v2778 = v2773;
															if v2774 {
																let v2779 = sqrt(((v2675 * v2675) + ((v2673 * v2673) + (v2674 * v2674))));
																let v2780 = (v2779 > 1e-12f);
																let v2781 = (1f / v2779);
																v2775 = select(0f, (v2675 * v2781), v2780);
																v2776 = select(1f, (v2674 * v2781), v2780);
																v2777 = select(0f, (v2673 * v2781), v2780);
																v2778 = (v2779 - v2683);
															}
															v2677 = v2775;
															v2678 = v2776;
															v2679 = v2777;
															v2680 = v2778;
															v2681 = false;
														}
														var v2782 = 0u;
														var v2783 = v2677;
														var v2784 = v2678;
														var v2785 = v2679;
														var v2786 = v2680;
														if v2681 {
															let v2787 = colliders_[v2245 + 5u];
															let v2788 = bitcast<f32>(v2787.x);
															let v2789 = bitcast<f32>(v2787.y);
															let v2790 = bitcast<f32>(v2787.z);
															let v2791 = bitcast<f32>(v2787.w);
															let v2792 = colliders_[v2245 + 6u];
															let v2793 = bitcast<f32>(v2792.x);
															let v2794 = bitcast<f32>(v2792.y);
															let v2795 = bitcast<f32>(v2792.z);
															let v2796 = bitcast<f32>(v2792.w);
															let v2797 = colliders_[v2245 + 7u];
															let v2798 = bitcast<f32>(v2797.x);
															let v2799 = colliders_[v2245 + 9u];
															let v2800 = bitcast<f32>(v2799.z);
															let v2801 = bitcast<f32>(v2799.w);
															let v2802 = colliders_[v2245 + 10u];
															let v2803 = bitcast<f32>(v2802.x);
															let v2804 = colliders_[v2245 + 8u];
															let v2805 = colliders_[v2245 + 2u];
															let v2806 = select(0f, (select(0f, (v23 * v2671), v2031) + bitcast<f32>(v2805.w)), v2644);
															let v2807 = ((v2675 * bitcast<f32>(v2804.w)) + ((v2674 * bitcast<f32>(v2804.x)) + (v2673 * bitcast<f32>(v2797.y))));
															let v2808 = ((v2675 * bitcast<f32>(v2799.x)) + ((v2674 * bitcast<f32>(v2804.y)) + (v2673 * bitcast<f32>(v2797.z))));
															let v2809 = ((v2675 * bitcast<f32>(v2799.y)) + ((v2674 * bitcast<f32>(v2804.z)) + (v2673 * bitcast<f32>(v2797.w))));
															let v2810 = colliders_[v2245 + 3u];
															let v2811 = colliders_[v2245];
															let v2812 = v2811.x + (v2810.x * u32(min(max((bitcast<f32>(v2810.y) * v2806), 0f), 7f))) * 2u;
															let v2813 = pool_[v2812];
															let v2814 = pool_[v2812 + 1u];
															let v2815 = (v2800 * max(max((bitcast<f32>(v2813.x) - v2807), ((v2807 - bitcast<f32>(v2814.x)) + 0f)), 0f));
															let v2816 = (v2801 * max(max((bitcast<f32>(v2813.y) - v2808), ((v2808 - bitcast<f32>(v2814.y)) + 0f)), 0f));
															let v2817 = (v2803 * max(max((bitcast<f32>(v2813.z) - v2809), ((v2809 - bitcast<f32>(v2814.z)) + 0f)), 0f));
															let v2818 = (!(v2806 == 0f));
															var v2819 = (v2676 * v2676);
															var v2820 = false;
															var v2821 = 0f;
															var v2822 = 0f;
															var v2823 = 0f;
															var v2824 = false;
															var v2825 = 0u;
															var v2826 = (((v2815 * v2815) + (v2816 * v2816)) + (v2817 * v2817));
															var v2827 = (v2814.w | (v2813.w << 3u));
															var v2828 = 3e+38f;
															var v2829 = 0u;
															var v2830 = f32();
															var v2831 = bool();
															var v2832 = f32();
															var v2833 = f32();
															var v2834 = f32();
															var v2835 = bool();
															var v2836 = u32();
															var v2837 = f32();
															loop {
																let v2838 = v2819;
																let v2839 = v2820;
																let v2840 = v2821;
																let v2841 = v2822;
																let v2842 = v2823;
																let v2843 = v2824;
																let v2844 = v2825;
																let v2845 = v2826;
																let v2846 = v2827;
																let v2847 = v2828;
																let v2848 = v2829;
																let v2849 = (v2845 < v2838);
																let v2850 = (v2846 & 7u);
																var v2851 = v2845;
																var v2852 = v2846;
																var v2853 = v2847;
																var v2854 = v2848;
																var v2855 = v2849;
																var v2856 = v2850;
																if (v2849 & (v2850 == 0u)) {
																	var v2857 = v2848;
																	var v2858 = v2847;
																	var v2859 = v2846;
																	var v2860 = f32();
																	var v2861 = u32();
																	var v2862 = bool();
																	var v2863 = u32();
																	var v2864 = u32();
																	var v2865 = f32();
																	loop {
																		let v2866 = v2857;
																		let v2867 = v2858;
																		let v2868 = v2859;
																		let v2869 = v2812 + (v2868 >> 3u) * 2u;
																		let v2870 = pool_[v2869];
																		let v2871 = pool_[v2869 + 1u];
																		let v2872 = (v2871.w | (v2870.w << 3u));
																		let v2873 = (v2800 * max(max((bitcast<f32>(v2870.x) - v2807), ((v2807 - bitcast<f32>(v2871.x)) + 0f)), 0f));
																		let v2874 = (v2801 * max(max((bitcast<f32>(v2870.y) - v2808), ((v2808 - bitcast<f32>(v2871.y)) + 0f)), 0f));
																		let v2875 = (v2803 * max(max((bitcast<f32>(v2870.z) - v2809), ((v2809 - bitcast<f32>(v2871.z)) + 0f)), 0f));
																		let v2876 = (((v2873 * v2873) + (v2874 * v2874)) + (v2875 * v2875));
																		let v2877 = pool_[v2869 + 2u];
																		let v2878 = pool_[v2869 + 3u];
																		let v2879 = (v2878.w | (v2877.w << 3u));
																		let v2880 = (v2800 * max(max((bitcast<f32>(v2877.x) - v2807), ((v2807 - bitcast<f32>(v2878.x)) + 0f)), 0f));
																		let v2881 = (v2801 * max(max((bitcast<f32>(v2877.y) - v2808), ((v2808 - bitcast<f32>(v2878.y)) + 0f)), 0f));
																		let v2882 = (v2803 * max(max((bitcast<f32>(v2877.z) - v2809), ((v2809 - bitcast<f32>(v2878.z)) + 0f)), 0f));
																		let v2883 = (((v2880 * v2880) + (v2881 * v2881)) + (v2882 * v2882));
																		let v2884 = (v2876 <= v2883);
																		let v2885 = select(v2876, v2883, v2884);
																		let v2886 = select(v2879, v2872, v2884);
																		let v2887 = select(v2883, v2876, v2884);
																		var v2888 = f32();
																		var v2889 = true;
																		if (!(v2885 < v2838)) {
																			v2888 = min(v2885, v2867);
																			v2889 = false;
																		}
																		var v2890 = v2888;
																		var v2891 = v2866;
																		if v2889 {
																			stack[v2866 * 2u] = select(v2872, v2879, v2884);
																			stack[v2866 * 2u + 1u] = bitcast<u32>(v2885);
																			v2890 = v2867;
																			v2891 = (v2866 + 1u);
																		}
																		let v2892 = (v2887 < v2838);
																		let v2893 = (v2886 & 7u);
																		if (!(v2892 & (v2893 == 0u))) {
																			v2860 = v2890;
																			v2861 = v2891;
																			v2862 = v2892;
																			v2863 = v2893;
																			v2864 = v2886;
																			v2865 = v2887;
																			break;
																		}
																		else {
																			v2857 = v2891;
																			v2858 = v2890;
																			v2859 = v2886;
																			continue;
																		}
																	}
																	v2851 = v2865;
																	v2852 = v2864;
																	v2853 = v2860;
																	v2854 = v2861;
																	v2855 = v2862;
																	v2856 = v2863;
																}
																var v2894 = f32();
																var v2895 = true;
																if (!v2855) {
																	v2894 = min(v2851, v2853);
																	v2895 = false;
																}
																var v2896 = v2838;
																var v2897 = v2839;
																var v2898 = v2840;
																var v2899 = v2841;
																var v2900 = v2842;
																var v2901 = v2843;
																var v2902 = v2844;
																var v2903 = v2894;
																if v2895 {
																	var v2904 = v2844;
																	var v2905 = v2843;
																	var v2906 = v2842;
																	var v2907 = v2841;
																	var v2908 = v2840;
																	var v2909 = v2839;
																	var v2910 = v2838;
																	if (v2856 != 0u) {
																		let v2911 = (v2852 >> 3u);
																		let v2912 = colliders_[v2245];
																		var v2913 = 0u;
																		var v2914 = v2844;
																		var v2915 = v2843;
																		var v2916 = v2842;
																		var v2917 = v2841;
																		var v2918 = v2840;
																		var v2919 = v2838;
																		var v2920 = f32();
																		var v2921 = f32();
																		var v2922 = f32();
																		var v2923 = f32();
																		var v2924 = bool();
																		var v2925 = u32();
																		loop {
																			let v2926 = v2913;
																			let v2927 = v2914;
																			let v2928 = v2915;
																			let v2929 = v2916;
																			let v2930 = v2917;
																			let v2931 = v2918;
																			let v2932 = v2919;
																			let v2933 = (v2926 + v2911);
																			let v2934 = (v2933 * 3u);
																			let v2935 = v2912.z + v2934;
																			let v2936 = pool_[v2935];
																			let v2937 = bitcast<f32>(v2936.x);
																			let v2938 = bitcast<f32>(v2936.y);
																			let v2939 = bitcast<f32>(v2936.z);
																			let v2940 = pool_[v2935 + 1u];
																			let v2941 = bitcast<f32>(v2940.x);
																			let v2942 = bitcast<f32>(v2940.y);
																			let v2943 = bitcast<f32>(v2940.z);
																			let v2944 = pool_[v2935 + 2u];
																			let v2945 = bitcast<f32>(v2944.x);
																			let v2946 = bitcast<f32>(v2944.y);
																			let v2947 = bitcast<f32>(v2944.z);
																			var v2948 = v2937;
																			var v2949 = v2938;
																			var v2950 = v2939;
																			var v2951 = v2941;
																			var v2952 = v2942;
																			var v2953 = v2943;
																			var v2954 = v2945;
																			var v2955 = v2946;
																			var v2956 = v2947;
																			if v2818 {
																				let v2957 = colliders_[v2245 + 2u];
																				let v2958 = v2957.x + v2934;
																				let v2959 = pool_[v2958];
																				let v2960 = pool_[v2958 + 1u];
																				let v2961 = pool_[v2958 + 2u];
																				v2948 = (v2937 - (v2806 * bitcast<f32>(v2959.x)));
																				v2949 = (v2938 - (v2806 * bitcast<f32>(v2959.y)));
																				v2950 = (v2939 - (v2806 * bitcast<f32>(v2959.z)));
																				v2951 = (v2941 - (v2806 * bitcast<f32>(v2960.x)));
																				v2952 = (v2942 - (v2806 * bitcast<f32>(v2960.y)));
																				v2953 = (v2943 - (v2806 * bitcast<f32>(v2960.z)));
																				v2954 = (v2945 - (v2806 * bitcast<f32>(v2961.x)));
																				v2955 = (v2946 - (v2806 * bitcast<f32>(v2961.y)));
																				v2956 = (v2947 - (v2806 * bitcast<f32>(v2961.z)));
																			}
																			let v2962 = (v2948 - v2807);
																			let v2963 = (v2949 - v2808);
																			let v2964 = (v2950 - v2809);
																			let v2965 = (v2951 - v2807);
																			let v2966 = (v2952 - v2808);
																			let v2967 = (v2953 - v2809);
																			let v2968 = (v2954 - v2807);
																			let v2969 = (v2955 - v2808);
																			let v2970 = (v2956 - v2809);
																			let v2971 = (v2800 * max(max(min(min(v2962, v2965), v2968), (0f - max(max(v2962, v2965), v2968))), 0f));
																			let v2972 = (v2801 * max(max(min(min(v2963, v2966), v2969), (0f - max(max(v2963, v2966), v2969))), 0f));
																			let v2973 = (v2803 * max(max(min(min(v2964, v2967), v2970), (0f - max(max(v2964, v2967), v2970))), 0f));
																			var v2974 = v2932;
																			var v2975 = v2931;
																			var v2976 = v2930;
																			var v2977 = v2929;
																			var v2978 = v2928;
																			var v2979 = v2927;
																			if (!((((v2971 * v2971) + (v2972 * v2972)) + (v2973 * v2973)) >= v2932)) {
																				let v2980 = (((v2788 * v2962) + (v2791 * v2963)) + (v2795 * v2964));
																				let v2981 = (((v2789 * v2962) + (v2793 * v2963)) + (v2796 * v2964));
																				let v2982 = (((v2790 * v2962) + (v2794 * v2963)) + (v2798 * v2964));
																				let v2983 = (((v2788 * v2965) + (v2791 * v2966)) + (v2795 * v2967));
																				let v2984 = (((v2789 * v2965) + (v2793 * v2966)) + (v2796 * v2967));
																				let v2985 = (((v2790 * v2965) + (v2794 * v2966)) + (v2798 * v2967));
																				let v2986 = (((v2788 * v2968) + (v2791 * v2969)) + (v2795 * v2970));
																				let v2987 = (((v2789 * v2968) + (v2793 * v2969)) + (v2796 * v2970));
																				let v2988 = (((v2790 * v2968) + (v2794 * v2969)) + (v2798 * v2970));
																				let v2989 = (v2983 - v2980);
																				let v2990 = (v2984 - v2981);
																				let v2991 = (v2985 - v2982);
																				let v2992 = (v2986 - v2983);
																				let v2993 = (v2987 - v2984);
																				let v2994 = (v2988 - v2985);
																				let v2995 = (v2980 - v2986);
																				let v2996 = (v2981 - v2987);
																				let v2997 = (v2982 - v2988);
																				let v2998 = ((v2990 * v2994) - (v2991 * v2993));
																				let v2999 = ((v2991 * v2992) - (v2989 * v2994));
																				let v3000 = ((v2989 * v2993) - (v2990 * v2992));
																				let v3001 = inverseSqrt((((v3000 * v3000) + ((v2998 * v2998) + (v2999 * v2999))) + 1e-30f));
																				let v3002 = (v2998 * v3001);
																				let v3003 = (v2999 * v3001);
																				let v3004 = (v3000 * v3001);
																				let v3005 = ((v2982 * v3004) + ((v2980 * v3002) + (v2981 * v3003)));
																				let v3006 = (-v3005);
																				var v3007 = v2927;
																				var v3008 = v2928;
																				var v3009 = v2929;
																				var v3010 = v2930;
																				var v3011 = v2931;
																				var v3012 = v2932;
																				if (!((v3005 * v3005) >= v2932)) {
																					let v3013 = ((((((v2980 * v2990) - (v2981 * v2989)) * v3004) + ((((v2981 * v2991) - (v2982 * v2990)) * v3002) + (((v2982 * v2989) - (v2980 * v2991)) * v3003))) > 0f) & (((((v2983 * v2993) - (v2984 * v2992)) * v3004) + ((((v2984 * v2994) - (v2985 * v2993)) * v3002) + (((v2985 * v2992) - (v2983 * v2994)) * v3003))) > 0f));
																					let v3014 = ((((((v2986 * v2996) - (v2987 * v2995)) * v3004) + ((((v2987 * v2997) - (v2988 * v2996)) * v3002) + (((v2988 * v2995) - (v2986 * v2997)) * v3003))) > 0f) & v3013);
																					var v3015 = f32();
																					var v3016 = f32();
																					var v3017 = f32();
																					var v3018 = false;
																					var v3019 = true;
																					if (!v3014) {
																						let v3020 = min(max(((-((v2982 * v2991) + ((v2980 * v2989) + (v2981 * v2990)))) / (((v2991 * v2991) + ((v2989 * v2989) + (v2990 * v2990))) + 1e-36f)), 0f), 1f);
																						let v3021 = (v2980 + (v2989 * v3020));
																						let v3022 = (v2981 + (v2990 * v3020));
																						let v3023 = (v2982 + (v2991 * v3020));
																						let v3024 = min(max(((-((v2985 * v2994) + ((v2983 * v2992) + (v2984 * v2993)))) / (((v2994 * v2994) + ((v2992 * v2992) + (v2993 * v2993))) + 1e-36f)), 0f), 1f);
																						let v3025 = (v2983 + (v2992 * v3024));
																						let v3026 = (v2984 + (v2993 * v3024));
																						let v3027 = (v2985 + (v2994 * v3024));
																						let v3028 = (((v3023 * v3023) + ((v3021 * v3021) + (v3022 * v3022))) < ((v3027 * v3027) + ((v3025 * v3025) + (v3026 * v3026))));
																						let v3029 = select(v3025, v3021, v3028);
																						let v3030 = select(v3026, v3022, v3028);
																						let v3031 = select(v3027, v3023, v3028);
																						let v3032 = min(max(((-((v2988 * v2997) + ((v2986 * v2995) + (v2987 * v2996)))) / (((v2997 * v2997) + ((v2995 * v2995) + (v2996 * v2996))) + 1e-36f)), 0f), 1f);
																						let v3033 = (v2986 + (v2995 * v3032));
																						let v3034 = (v2987 + (v2996 * v3032));
																						let v3035 = (v2988 + (v2997 * v3032));
																						let v3036 = (((v3031 * v3031) + ((v3029 * v3029) + (v3030 * v3030))) < ((v3035 * v3035) + ((v3033 * v3033) + (v3034 * v3034))));
																						let v3037 = select(v3033, v3029, v3036);
																						let v3038 = select(v3034, v3030, v3036);
																						let v3039 = select(v3035, v3031, v3036);
																						v3015 = (-v3039);
																						v3016 = (-v3038);
																						v3017 = (-v3037);
																						v3018 = (((v3039 * v3039) + ((v3037 * v3037) + (v3038 * v3038))) < v2932);
																						v3019 = false;
																					}
																					var v3040 = v3015;
																					var v3041 = v3016;
																					var v3042 = v3017;
																					var v3043 = v3018;
																					if v3019 {
																						v3040 = (v3004 * v3006);
																						v3041 = (v3003 * v3006);
																						v3042 = (v3002 * v3006);
																						v3043 = true;
																					}
																					var v3044 = v2927;
																					var v3045 = v2928;
																					var v3046 = v2929;
																					var v3047 = v2930;
																					var v3048 = v2931;
																					var v3049 = v2932;
																					if v3043 {
																						let v3050 = (((v3042 * v3042) + (v3041 * v3041)) + (v3040 * v3040));
																						let v3051 = (v3050 > 1e-24f);
																						v3044 = v2933;
																						v3045 = true;
																						v3046 = select(v3004, v3040, v3051);
																						v3047 = select(v3003, v3041, v3051);
																						v3048 = select(v3002, v3042, v3051);
																						v3049 = v3050;
																					}
																					v3007 = v3044;
																					v3008 = v3045;
																					v3009 = v3046;
																					v3010 = v3047;
																					v3011 = v3048;
																					v3012 = v3049;
																				}
																				v2974 = v3012;
																				v2975 = v3011;
																				v2976 = v3010;
																				v2977 = v3009;
																				v2978 = v3008;
																				v2979 = v3007;
																			}
																			let v3052 = (v2926 + 1u);
																			if (v3052 == v2856) {
																				v2920 = v2974;
																				v2921 = v2975;
																				v2922 = v2976;
																				v2923 = v2977;
																				v2924 = v2978;
																				v2925 = v2979;
																				break;
																			}
																			else {
																				v2913 = v3052;
																				v2914 = v2979;
																				v2915 = v2978;
																				v2916 = v2977;
																				v2917 = v2976;
																				v2918 = v2975;
																				v2919 = v2974;
																				continue;
																			}
																		}
																		v2904 = v2925;
																		v2905 = v2924;
																		v2906 = v2923;
																		v2907 = v2922;
																		v2908 = v2921;
																		v2909 = true;
																		v2910 = v2920;
																	}
																	v2896 = v2910;
																	v2897 = v2909;
																	v2898 = v2908;
																	v2899 = v2907;
																	v2900 = v2906;
																	v2901 = v2905;
																	v2902 = v2904;
																	v2903 = v2853;
																}
																var v3053 = u32();
																var v3054 = u32();
																var v3055 = f32();
																var v3056 = true;
																if (v2854 != 0u) {
																	let v3057 = (v2854 + 4294967295u);
																	let v3058 = stack[v3057 * 2u];
																	let v3059 = stack[v3057 * 2u + 1u];
																	v3053 = v3057;
																	v3054 = v3058;
																	v3055 = bitcast<f32>(v3059);
																	v3056 = false;
																}
																if v3056 {
																	v2830 = v2896;
																	v2831 = v2897;
																	v2832 = v2898;
																	v2833 = v2899;
																	v2834 = v2900;
																	v2835 = v2901;
																	v2836 = v2902;
																	v2837 = v2903;
																	break;
																}
																else {
																	v2819 = v2896;
																	v2820 = v2897;
																	v2821 = v2898;
																	v2822 = v2899;
																	v2823 = v2900;
																	v2824 = v2901;
																	v2825 = v2902;
																	v2826 = v3055;
																	v2827 = v3054;
																	v2828 = v2903;
																	v2829 = v3053;
																	continue;
																}
															}
															let v3060 = inverseSqrt(((((v2832 * v2832) + (v2833 * v2833)) + (v2834 * v2834)) + 1e-30f));
															v2782 = v2836;
															v2783 = (v2834 * v3060);
															v2784 = (v2833 * v3060);
															v2785 = (v2832 * v3060);
															v2786 = select(select(max(sqrt(v2837), v2676), v2676, v2831), sqrt(v2830), v2835);
														}
														var v3061 = v2665;
														var v3062 = false;
														var v3063 = false;
														var v3064 = v2666;
														var v3065 = v2667;
														var v3066 = v2628;
														var v3067 = v2632;
														var v3068 = v2636;
														if (!((v2664 == 0u) & (v2786 <= 0f))) {
															var v3069 = v2670;
															var v3070 = v2669;
															var v3071 = v2668;
															var v3072 = v2667;
															var v3073 = v2666;
															var v3074 = true;
															var v3075 = false;
															var v3076 = v2665;
															if (!(v2786 < min(v2018, v2665))) {
																let v3077 = (v2786 - v2015);
																var v3078 = v2636;
																var v3079 = v2632;
																var v3080 = v2628;
																var v3081 = v2667;
																var v3082 = v2666;
																var v3083 = false;
																var v3084 = false;
																if (!(v2672 <= max(v3077, 0f))) {
																	var v3085 = v2666;
																	var v3086 = true;
																	var v3087 = false;
																	if (v2664 != 47u) {
																		v3085 = min((v2666 + (max(v3077, (v2786 * 0.5f)) / v2641)), 1f);
																		v3086 = false;
																		v3087 = true;
																	}
																	v3078 = v2670;
																	v3079 = v2669;
																	v3080 = v2668;
																	v3081 = v2666;
																	v3082 = v3085;
																	v3083 = v3086;
																	v3084 = v3087;
																}
																v3069 = v3078;
																v3070 = v3079;
																v3071 = v3080;
																v3072 = v3081;
																v3073 = v3082;
																v3074 = v3083;
																v3075 = v3084;
																v3076 = v2786;
															}
															v3061 = v3076;
															v3062 = v3075;
															v3063 = v3074;
															v3064 = v3073;
															v3065 = v3072;
															v3066 = v3071;
															v3067 = v3070;
															v3068 = v3069;
														}
														if (!v3062) {
															v2652 = v3061;
															v2653 = v3063;
															v2654 = v3064;
															v2655 = v3065;
															v2656 = v3066;
															v2657 = v3067;
															v2658 = v3068;
															v2659 = v2782;
															v2660 = v2783;
															v2661 = v2784;
															v2662 = v2785;
															v2663 = v2786;
															break;
														}
														else {
															v2645 = (v2664 + 1u);
															v2646 = v3061;
															v2647 = v3064;
															v2648 = v3065;
															v2649 = v3066;
															v2650 = v3067;
															v2651 = v3068;
															continue;
														}
													}
													var v3088 = 1f;
													var v3089 = 0f;
													var v3090 = 0f;
													var v3091 = 0f;
													var v3092 = v2656;
													var v3093 = v2657;
													var v3094 = v2658;
													var v3095 = 0u;
													if v2653 {
														var v3096 = f32();
														var v3097 = f32();
														var v3098 = f32();
														var v3099 = f32();
														var v3100 = f32();
														var v3101 = f32();
														var v3102 = true;
														if (!(v2637 == 0f)) {
															let v3103 = (v23 * (1f - v2654));
															let v3104 = ((v2613 + (v2638 * v2654)) - (v2663 * v2662));
															let v3105 = ((v2614 + (v2639 * v2654)) - (v2663 * v2661));
															let v3106 = ((v2615 + (v2640 * v2654)) - (v2663 * v2660));
															let v3107 = colliders_[v2245 + 2u];
															let v3108 = bitcast<f32>(v3107.w);
															let v3109 = (v3103 + v3108);
															let v3110 = colliders_[v2245];
															let v3111 = (v2659 * 3u);
															let v3112 = v3110.z + v3111;
															let v3113 = pool_[v3112];
															let v3114 = bitcast<f32>(v3113.x);
															let v3115 = bitcast<f32>(v3113.y);
															let v3116 = bitcast<f32>(v3113.z);
															let v3117 = pool_[v3112 + 1u];
															let v3118 = bitcast<f32>(v3117.x);
															let v3119 = bitcast<f32>(v3117.y);
															let v3120 = bitcast<f32>(v3117.z);
															let v3121 = pool_[v3112 + 2u];
															let v3122 = bitcast<f32>(v3121.x);
															let v3123 = bitcast<f32>(v3121.y);
															let v3124 = bitcast<f32>(v3121.z);
															let v3125 = (!(v3109 == 0f));
															var v3126 = v3114;
															var v3127 = v3115;
															var v3128 = v3116;
															var v3129 = v3118;
															var v3130 = v3119;
															var v3131 = v3120;
															var v3132 = v3122;
															var v3133 = v3123;
															var v3134 = v3124;
															if v3125 {
																let v3135 = colliders_[v2245 + 2u];
																let v3136 = v3135.x + v3111;
																let v3137 = pool_[v3136];
																let v3138 = pool_[v3136 + 1u];
																let v3139 = pool_[v3136 + 2u];
																v3126 = (v3114 - (v3109 * bitcast<f32>(v3137.x)));
																v3127 = (v3115 - (v3109 * bitcast<f32>(v3137.y)));
																v3128 = (v3116 - (v3109 * bitcast<f32>(v3137.z)));
																v3129 = (v3118 - (v3109 * bitcast<f32>(v3138.x)));
																v3130 = (v3119 - (v3109 * bitcast<f32>(v3138.y)));
																v3131 = (v3120 - (v3109 * bitcast<f32>(v3138.z)));
																v3132 = (v3122 - (v3109 * bitcast<f32>(v3139.x)));
																v3133 = (v3123 - (v3109 * bitcast<f32>(v3139.y)));
																v3134 = (v3124 - (v3109 * bitcast<f32>(v3139.z)));
															}
															let v3140 = colliders_[v2245 + 7u];
															let v3141 = bitcast<f32>(v3140.y);
															let v3142 = bitcast<f32>(v3140.z);
															let v3143 = bitcast<f32>(v3140.w);
															let v3144 = colliders_[v2245 + 8u];
															let v3145 = bitcast<f32>(v3144.x);
															let v3146 = bitcast<f32>(v3144.y);
															let v3147 = bitcast<f32>(v3144.z);
															let v3148 = bitcast<f32>(v3144.w);
															let v3149 = colliders_[v2245 + 9u];
															let v3150 = bitcast<f32>(v3149.x);
															let v3151 = bitcast<f32>(v3149.y);
															let v3152 = (((v3104 * v3141) + (v3105 * v3145)) + (v3106 * v3148));
															let v3153 = (((v3104 * v3142) + (v3105 * v3146)) + (v3106 * v3150));
															let v3154 = (((v3104 * v3143) + (v3105 * v3147)) + (v3106 * v3151));
															let v3155 = (v3129 - v3126);
															let v3156 = (v3130 - v3127);
															let v3157 = (v3131 - v3128);
															let v3158 = (v3132 - v3126);
															let v3159 = (v3133 - v3127);
															let v3160 = (v3134 - v3128);
															let v3161 = ((v3156 * v3160) - (v3157 * v3159));
															let v3162 = ((v3157 * v3158) - (v3155 * v3160));
															let v3163 = ((v3155 * v3159) - (v3156 * v3158));
															let v3164 = (v3126 - v3152);
															let v3165 = (v3127 - v3153);
															let v3166 = (v3128 - v3154);
															let v3167 = (v3129 - v3152);
															let v3168 = (v3130 - v3153);
															let v3169 = (v3131 - v3154);
															let v3170 = (v3132 - v3152);
															let v3171 = (v3133 - v3153);
															let v3172 = (v3134 - v3154);
															let v3173 = max(((v3163 * ((v3167 * v3171) - (v3170 * v3168))) + ((v3161 * ((v3168 * v3172) - (v3171 * v3169))) + (v3162 * ((v3170 * v3169) - (v3167 * v3172))))), 1e-30f);
															let v3174 = max(((v3163 * ((v3170 * v3165) - (v3164 * v3171))) + ((v3161 * ((v3171 * v3166) - (v3165 * v3172))) + (v3162 * ((v3164 * v3172) - (v3170 * v3166))))), 1e-30f);
															let v3175 = max(((v3163 * ((v3164 * v3168) - (v3167 * v3165))) + ((v3161 * ((v3165 * v3169) - (v3168 * v3166))) + (v3162 * ((v3167 * v3166) - (v3164 * v3169))))), 1e-30f);
															let v3176 = (1f / (v3175 + (v3173 + v3174)));
															let v3177 = (v3173 * v3176);
															let v3178 = (v3174 * v3176);
															let v3179 = (v3175 * v3176);
															let v3180 = colliders_[v2245 + 2u];
															let v3181 = v3180.x + v3111;
															let v3182 = pool_[v3181];
															let v3183 = bitcast<f32>(v3182.x);
															let v3184 = bitcast<f32>(v3182.y);
															let v3185 = bitcast<f32>(v3182.z);
															let v3186 = pool_[v3181 + 1u];
															let v3187 = bitcast<f32>(v3186.x);
															let v3188 = bitcast<f32>(v3186.y);
															let v3189 = bitcast<f32>(v3186.z);
															let v3190 = pool_[v3181 + 2u];
															let v3191 = bitcast<f32>(v3190.x);
															let v3192 = bitcast<f32>(v3190.y);
															let v3193 = bitcast<f32>(v3190.z);
															let v3194 = ((v3191 * v3179) + ((v3183 * v3177) + (v3187 * v3178)));
															let v3195 = ((v3192 * v3179) + ((v3184 * v3177) + (v3188 * v3178)));
															let v3196 = ((v3193 * v3179) + ((v3185 * v3177) + (v3189 * v3178)));
															let v3197 = colliders_[v2245 + 5u];
															let v3198 = colliders_[v2245 + 6u];
															let v3199 = (v3104 + (v3103 * (((bitcast<f32>(v3197.x) * v3194) + (bitcast<f32>(v3197.w) * v3195)) + (v3196 * bitcast<f32>(v3198.z)))));
															let v3200 = (v3105 + (v3103 * (((bitcast<f32>(v3197.y) * v3194) + (bitcast<f32>(v3198.x) * v3195)) + (v3196 * bitcast<f32>(v3198.w)))));
															let v3201 = (v3106 + (v3103 * (((bitcast<f32>(v3197.z) * v3194) + (bitcast<f32>(v3198.y) * v3195)) + (v3196 * bitcast<f32>(v3140.x)))));
															var v3202 = v3114;
															var v3203 = v3115;
															var v3204 = v3116;
															var v3205 = v3118;
															var v3206 = v3119;
															var v3207 = v3120;
															var v3208 = v3122;
															var v3209 = v3123;
															var v3210 = v3124;
															if v3125 {
																v3202 = (v3114 - (v3109 * v3183));
																v3203 = (v3115 - (v3109 * v3184));
																v3204 = (v3116 - (v3109 * v3185));
																v3205 = (v3118 - (v3109 * v3187));
																v3206 = (v3119 - (v3109 * v3188));
																v3207 = (v3120 - (v3109 * v3189));
																v3208 = (v3122 - (v3109 * v3191));
																v3209 = (v3123 - (v3109 * v3192));
																v3210 = (v3124 - (v3109 * v3193));
															}
															let v3211 = (v3205 - v3202);
															let v3212 = (v3206 - v3203);
															let v3213 = (v3207 - v3204);
															let v3214 = (v3208 - v3202);
															let v3215 = (v3209 - v3203);
															let v3216 = (v3210 - v3204);
															let v3217 = ((v3212 * v3216) - (v3213 * v3215));
															let v3218 = ((v3213 * v3214) - (v3211 * v3216));
															let v3219 = ((v3211 * v3215) - (v3212 * v3214));
															let v3220 = ((v3143 * v3219) + ((v3141 * v3217) + (v3142 * v3218)));
															let v3221 = ((v3147 * v3219) + ((v3145 * v3217) + (v3146 * v3218)));
															let v3222 = ((v3151 * v3219) + ((v3148 * v3217) + (v3150 * v3218)));
															let v3223 = inverseSqrt((((v3222 * v3222) + ((v3220 * v3220) + (v3221 * v3221))) + 1e-30f));
															let v3224 = (v3223 * v3220);
															let v3225 = (v3223 * v3221);
															let v3226 = (v3223 * v3222);
															var v3227 = v3114;
															var v3228 = v3115;
															var v3229 = v3116;
															var v3230 = v3118;
															var v3231 = v3119;
															var v3232 = v3120;
															var v3233 = v3122;
															var v3234 = v3123;
															var v3235 = v3124;
															if (!(v3108 == 0f)) {
																v3227 = (v3114 - (v3108 * v3183));
																v3228 = (v3115 - (v3108 * v3184));
																v3229 = (v3116 - (v3108 * v3185));
																v3230 = (v3118 - (v3108 * v3187));
																v3231 = (v3119 - (v3108 * v3188));
																v3232 = (v3120 - (v3108 * v3189));
																v3233 = (v3122 - (v3108 * v3191));
																v3234 = (v3123 - (v3108 * v3192));
																v3235 = (v3124 - (v3108 * v3193));
															}
															let v3236 = (v3230 - v3227);
															let v3237 = (v3231 - v3228);
															let v3238 = (v3232 - v3229);
															let v3239 = (v3233 - v3227);
															let v3240 = (v3234 - v3228);
															let v3241 = (v3235 - v3229);
															let v3242 = ((v3237 * v3241) - (v3238 * v3240));
															let v3243 = ((v3238 * v3239) - (v3236 * v3241));
															let v3244 = ((v3236 * v3240) - (v3237 * v3239));
															let v3245 = ((v3143 * v3244) + ((v3141 * v3242) + (v3142 * v3243)));
															let v3246 = ((v3147 * v3244) + ((v3145 * v3242) + (v3146 * v3243)));
															let v3247 = ((v3151 * v3244) + ((v3148 * v3242) + (v3150 * v3243)));
															let v3248 = inverseSqrt((((v3247 * v3247) + ((v3245 * v3245) + (v3246 * v3246))) + 1e-30f));
															let v3249 = (v3248 * v3245);
															let v3250 = (v3248 * v3246);
															let v3251 = (v3248 * v3247);
															let v3252 = ((v3225 * v3251) - (v3226 * v3250));
															let v3253 = ((v3226 * v3249) - (v3224 * v3251));
															let v3254 = ((v3224 * v3250) - (v3225 * v3249));
															let v3255 = ((v2660 * v3253) - (v2661 * v3254));
															let v3256 = ((v2662 * v3254) - (v2660 * v3252));
															let v3257 = ((v2661 * v3252) - (v2662 * v3253));
															let v3258 = (1f / max((((v3226 * v3251) + ((v3224 * v3249) + (v3225 * v3250))) + 1f), 0.001f));
															let v3259 = ((v2662 + v3255) + (((v3253 * v3257) - (v3254 * v3256)) * v3258));
															let v3260 = ((v2661 + v3256) + (((v3254 * v3255) - (v3252 * v3257)) * v3258));
															let v3261 = ((v2660 + v3257) + (((v3252 * v3256) - (v3253 * v3255)) * v3258));
															let v3262 = inverseSqrt((((v3261 * v3261) + ((v3259 * v3259) + (v3260 * v3260))) + 1e-30f));
															let v3263 = (v3262 * v3259);
															let v3264 = (v3262 * v3260);
															let v3265 = (v3262 * v3261);
															let v3266 = max(min(v2015, v2652), v2663);
															v3096 = (v3201 + (v3266 * v3265));
															v3097 = (v3200 + (v3266 * v3264));
															v3098 = (v3199 + (v3266 * v3263));
															v3099 = v3265;
															v3100 = v3264;
															v3101 = v3263;
															v3102 = false;
														}
														var v3267 = v3096;
														var v3268 = v3097;
														var v3269 = v3098;
														var v3270 = v3099;
														var v3271 = v3100;
														var v3272 = v3101;
														if v3102 {
															let v3273 = (v2663 < v2652);
															v3267 = (v2615 + (v2640 * v2655));
															v3268 = (v2614 + (v2639 * v2655));
															v3269 = (v2613 + (v2638 * v2655));
															v3270 = select(0f, v2660, v3273);
															v3271 = select(0f, v2661, v3273);
															v3272 = select(0f, v2662, v3273);
														}
														v3088 = v2655;
														v3089 = v3272;
														v3090 = v3271;
														v3091 = v3270;
														v3092 = v3269;
														v3093 = v3268;
														v3094 = v3267;
														v3095 = v2659;
													}
													var v3274 = v2189;
													var v3275 = v2190;
													var v3276 = v2191;
													var v3277 = v2192;
													var v3278 = v2193;
													var v3279 = v2194;
													var v3280 = v2195;
													var v3281 = v2196;
													var v3282 = v2197;
													if (!(v3088 >= v2196)) {
														v3274 = v3095;
														v3275 = (v2620 + (((v2627 * v3092) + (v2631 * v3093)) + (v2635 * v3094)));
														v3276 = (v2619 + (((v2625 * v3092) + (v2630 * v3093)) + (v2634 * v3094)));
														v3277 = (v2617 + (((v2624 * v3092) + (v2629 * v3093)) + (v2633 * v3094)));
														v3278 = (((v2627 * v3089) + (v2631 * v3090)) + (v2635 * v3091));
														v3279 = (((v2625 * v3089) + (v2630 * v3090)) + (v2634 * v3091));
														v3280 = (((v2624 * v3089) + (v2629 * v3090)) + (v2633 * v3091));
														v3281 = v3088;
														v3282 = v2198;
													}
													v2597 = v3274;
													v2598 = v3275;
													v2599 = v3276;
													v2600 = v3277;
													v2601 = v3278;
													v2602 = v3279;
													v2603 = v3280;
													v2604 = v3281;
													v2605 = v3282;
												}
												v2564 = v2597;
												v2565 = v2598;
												v2566 = v2599;
												v2567 = v2600;
												v2568 = v2601;
												v2569 = v2602;
												v2570 = v2603;
												v2571 = v2604;
												v2572 = v2605;
											}
											v2236 = v2572;
											v2237 = v2571;
											v2238 = v2570;
											v2239 = v2569;
											v2240 = v2568;
											v2241 = v2567;
											v2242 = v2566;
											v2243 = v2565;
											v2244 = v2564;
										}
										let v3283 = (v2188 + 1u);
										if (v3283 == v2128) {
											v2179 = v2236;
											v2180 = v2237;
											v2181 = v2238;
											v2182 = v2239;
											v2183 = v2240;
											v2184 = v2241;
											v2185 = v2242;
											v2186 = v2243;
											v2187 = v2244;
											break;
										}
										else {
											v2169 = v3283;
											v2170 = v2244;
											v2171 = v2243;
											v2172 = v2242;
											v2173 = v2241;
											v2174 = v2240;
											v2175 = v2239;
											v2176 = v2238;
											v2177 = v2237;
											v2178 = v2236;
											continue;
										}
									}
									v2159 = v2187;
									v2160 = v2186;
									v2161 = v2185;
									v2162 = v2184;
									v2163 = v2183;
									v2164 = v2182;
									v2165 = v2181;
									v2166 = v2180;
									v2167 = v2179;
								}
								var v3284 = u32();
								var v3285 = u32();
								var v3286 = f32();
								var v3287 = true;
								if (v2126 != 0u) {
									let v3288 = (v2126 + 4294967295u);
									let v3289 = stack[v3288 * 2u + 64u];
									let v3290 = stack[v3288 * 2u + 65u];
									v3284 = v3288;
									v3285 = v3289;
									v3286 = bitcast<f32>(v3290);
									v3287 = false;
								}
								if v3287 {
									v2103 = v2159;
									v2104 = v2160;
									v2105 = v2161;
									v2106 = v2162;
									v2107 = v2163;
									v2108 = v2164;
									v2109 = v2165;
									v2110 = v2167;
									break;
								}
								else {
									v2091 = v2167;
									v2092 = v2166;
									v2093 = v2165;
									v2094 = v2164;
									v2095 = v2163;
									v2096 = v2162;
									v2097 = v2161;
									v2098 = v2160;
									v2099 = v2159;
									v2100 = v3286;
									v2101 = v3285;
									v2102 = v3284;
									continue;
								}
							}
							v2075 = ((((v2103 << 12u) | v2110) >> 12u) * 3u);
							v2076 = v2104;
							v2077 = v2105;
							v2078 = v2106;
							v2079 = v2107;
							v2080 = v2108;
							v2081 = v2109;
							v2082 = v2110;
						}
						v2064 = v2082;
						v2065 = v2081;
						v2066 = v2080;
						v2067 = v2079;
						v2068 = v2078;
						v2069 = v2077;
						v2070 = v2076;
						v2071 = v2075;
					}
					var v3291 = 2u;
					var v3292 = false;
					var v3293 = v2051;
					var v3294 = v2052;
					var v3295 = v2053;
					var v3296 = v2054;
					var v3297 = v2055;
					var v3298 = v2056;
					var v3299 = v2057;
					if (v2064 != 4294967295u) {
						let v3300 = (v2064 & 4095u);
						let v3301 = v2027 + v3300 * 27u;
						let v3302 = colliders_[v3301 + 22u];
						let v3303 = colliders_[v3301 + 23u];
						let v3304 = bitcast<f32>(v3303.y);
						let v3305 = bitcast<f32>(v3303.z);
						let v3306 = bitcast<f32>(v3303.w);
						let v3307 = colliders_[v3301 + 21u];
						let v3308 = (v2068 - bitcast<f32>(v3307.w));
						let v3309 = (v2069 - bitcast<f32>(v3302.x));
						let v3310 = (v2070 - bitcast<f32>(v3302.y));
						let v3311 = (bitcast<f32>(v3302.z) + ((v3305 * v3310) - (v3306 * v3309)));
						let v3312 = (bitcast<f32>(v3302.w) + ((v3306 * v3308) - (v3304 * v3310)));
						let v3313 = (bitcast<f32>(v3303.x) + ((v3304 * v3309) - (v3305 * v3308)));
						let v3314 = colliders_[v3301 + 2u];
						var v3315 = 0f;
						var v3316 = 0f;
						var v3317 = 0f;
						if (!(bitcast<f32>(v3314.z) == 0f)) {
							let v3318 = colliders_[v3301 + 19u];
							let v3319 = bitcast<f32>(v3318.z);
							let v3320 = bitcast<f32>(v3318.w);
							let v3321 = colliders_[v3301 + 20u];
							let v3322 = bitcast<f32>(v3321.x);
							let v3323 = (((v3308 * v3319) + (v3309 * v3320)) + (v3310 * v3322));
							let v3324 = bitcast<f32>(v3321.y);
							let v3325 = bitcast<f32>(v3321.z);
							let v3326 = bitcast<f32>(v3321.w);
							let v3327 = (((v3308 * v3324) + (v3309 * v3325)) + (v3310 * v3326));
							let v3328 = colliders_[v3301 + 21u];
							let v3329 = bitcast<f32>(v3328.x);
							let v3330 = bitcast<f32>(v3328.y);
							let v3331 = bitcast<f32>(v3328.z);
							let v3332 = (((v3308 * v3329) + (v3309 * v3330)) + (v3310 * v3331));
							let v3333 = colliders_[v3301 + 2u];
							let v3334 = bitcast<f32>(v3333.w);
							let v3335 = colliders_[v3301];
							let v3336 = v3335.z + v2071;
							let v3337 = pool_[v3336];
							let v3338 = bitcast<f32>(v3337.x);
							let v3339 = bitcast<f32>(v3337.y);
							let v3340 = bitcast<f32>(v3337.z);
							let v3341 = pool_[v3336 + 1u];
							let v3342 = bitcast<f32>(v3341.x);
							let v3343 = bitcast<f32>(v3341.y);
							let v3344 = bitcast<f32>(v3341.z);
							let v3345 = pool_[v3336 + 2u];
							let v3346 = bitcast<f32>(v3345.x);
							let v3347 = bitcast<f32>(v3345.y);
							let v3348 = bitcast<f32>(v3345.z);
							var v3349 = v3338;
							var v3350 = v3339;
							var v3351 = v3340;
							var v3352 = v3342;
							var v3353 = v3343;
							var v3354 = v3344;
							var v3355 = v3346;
							var v3356 = v3347;
							var v3357 = v3348;
							if (!(v3334 == 0f)) {
								let v3358 = colliders_[v3301 + 2u];
								let v3359 = v3358.x + v2071;
								let v3360 = pool_[v3359];
								let v3361 = pool_[v3359 + 1u];
								let v3362 = pool_[v3359 + 2u];
								v3349 = (v3338 - (v3334 * bitcast<f32>(v3360.x)));
								v3350 = (v3339 - (v3334 * bitcast<f32>(v3360.y)));
								v3351 = (v3340 - (v3334 * bitcast<f32>(v3360.z)));
								v3352 = (v3342 - (v3334 * bitcast<f32>(v3361.x)));
								v3353 = (v3343 - (v3334 * bitcast<f32>(v3361.y)));
								v3354 = (v3344 - (v3334 * bitcast<f32>(v3361.z)));
								v3355 = (v3346 - (v3334 * bitcast<f32>(v3362.x)));
								v3356 = (v3347 - (v3334 * bitcast<f32>(v3362.y)));
								v3357 = (v3348 - (v3334 * bitcast<f32>(v3362.z)));
							}
							let v3363 = colliders_[v3301 + 7u];
							let v3364 = colliders_[v3301 + 8u];
							let v3365 = colliders_[v3301 + 9u];
							let v3366 = (((v3323 * bitcast<f32>(v3363.y)) + (v3327 * bitcast<f32>(v3364.x))) + (v3332 * bitcast<f32>(v3364.w)));
							let v3367 = (((v3323 * bitcast<f32>(v3363.z)) + (v3327 * bitcast<f32>(v3364.y))) + (v3332 * bitcast<f32>(v3365.x)));
							let v3368 = (((v3323 * bitcast<f32>(v3363.w)) + (v3327 * bitcast<f32>(v3364.z))) + (v3332 * bitcast<f32>(v3365.y)));
							let v3369 = (v3352 - v3349);
							let v3370 = (v3353 - v3350);
							let v3371 = (v3354 - v3351);
							let v3372 = (v3355 - v3349);
							let v3373 = (v3356 - v3350);
							let v3374 = (v3357 - v3351);
							let v3375 = ((v3370 * v3374) - (v3371 * v3373));
							let v3376 = ((v3371 * v3372) - (v3369 * v3374));
							let v3377 = ((v3369 * v3373) - (v3370 * v3372));
							let v3378 = (v3349 - v3366);
							let v3379 = (v3350 - v3367);
							let v3380 = (v3351 - v3368);
							let v3381 = (v3352 - v3366);
							let v3382 = (v3353 - v3367);
							let v3383 = (v3354 - v3368);
							let v3384 = (v3355 - v3366);
							let v3385 = (v3356 - v3367);
							let v3386 = (v3357 - v3368);
							let v3387 = max(((v3377 * ((v3381 * v3385) - (v3384 * v3382))) + ((v3375 * ((v3382 * v3386) - (v3385 * v3383))) + (v3376 * ((v3384 * v3383) - (v3381 * v3386))))), 1e-30f);
							let v3388 = max(((v3377 * ((v3384 * v3379) - (v3378 * v3385))) + ((v3375 * ((v3385 * v3380) - (v3379 * v3386))) + (v3376 * ((v3378 * v3386) - (v3384 * v3380))))), 1e-30f);
							let v3389 = max(((v3377 * ((v3378 * v3382) - (v3381 * v3379))) + ((v3375 * ((v3379 * v3383) - (v3382 * v3380))) + (v3376 * ((v3381 * v3380) - (v3378 * v3383))))), 1e-30f);
							let v3390 = (1f / (v3389 + (v3387 + v3388)));
							let v3391 = (v3387 * v3390);
							let v3392 = (v3388 * v3390);
							let v3393 = (v3389 * v3390);
							let v3394 = colliders_[v3301 + 2u];
							let v3395 = v3394.x + v2071;
							let v3396 = pool_[v3395];
							let v3397 = pool_[v3395 + 1u];
							let v3398 = pool_[v3395 + 2u];
							let v3399 = ((bitcast<f32>(v3398.x) * v3393) + ((bitcast<f32>(v3396.x) * v3391) + (bitcast<f32>(v3397.x) * v3392)));
							let v3400 = ((bitcast<f32>(v3398.y) * v3393) + ((bitcast<f32>(v3396.y) * v3391) + (bitcast<f32>(v3397.y) * v3392)));
							let v3401 = ((bitcast<f32>(v3398.z) * v3393) + ((bitcast<f32>(v3396.z) * v3391) + (bitcast<f32>(v3397.z) * v3392)));
							let v3402 = colliders_[v3301 + 5u];
							let v3403 = colliders_[v3301 + 6u];
							let v3404 = (((bitcast<f32>(v3402.x) * v3399) + (bitcast<f32>(v3402.w) * v3400)) + (v3401 * bitcast<f32>(v3403.z)));
							let v3405 = (((bitcast<f32>(v3402.y) * v3399) + (bitcast<f32>(v3403.x) * v3400)) + (v3401 * bitcast<f32>(v3403.w)));
							let v3406 = (((bitcast<f32>(v3402.z) * v3399) + (bitcast<f32>(v3403.y) * v3400)) + (v3401 * bitcast<f32>(v3363.x)));
							v3315 = (((v3322 * v3404) + (v3326 * v3405)) + (v3331 * v3406));
							v3316 = (((v3320 * v3404) + (v3325 * v3405)) + (v3330 * v3406));
							v3317 = (((v3319 * v3404) + (v3324 * v3405)) + (v3329 * v3406));
						}
						let v3407 = (v2053 - (v3311 + v3317));
						let v3408 = (v2052 - (v3312 + v3316));
						let v3409 = (v2051 - (v3313 + v3315));
						let v3410 = (((v2065 * v3407) + (v2066 * v3408)) + (v2067 * v3409));
						var v3411 = v2051;
						var v3412 = v2052;
						var v3413 = v2053;
						if (!(v3410 >= 0f)) {
							let v3414 = colliders_[v3301 + 24u];
							let v3415 = ((max(bitcast<f32>(v3414.y), 0f) + 1f) * (-v3410));
							let v3416 = (v3407 - (v2065 * v3410));
							let v3417 = (v3408 - (v2066 * v3410));
							let v3418 = (v3409 - (v2067 * v3410));
							let v3419 = (max(bitcast<f32>(v3414.x), 0f) * v3415);
							let v3420 = ((v3418 * v3418) + ((v3416 * v3416) + (v3417 * v3417)));
							var v3421 = v3416;
							var v3422 = v3417;
							var v3423 = v3418;
							if (v3420 > (v3419 * v3419)) {
								let v3424 = (v3419 * inverseSqrt(v3420));
								v3421 = (v3416 * v3424);
								v3422 = (v3417 * v3424);
								v3423 = (v3418 * v3424);
							}
							let v3425 = ((v2065 * v3415) - v3421);
							let v3426 = ((v2066 * v3415) - v3422);
							let v3427 = ((v2067 * v3415) - v3423);
							let v3428 = (v2053 + v3425);
							let v3429 = (v2052 + v3426);
							let v3430 = (v2051 + v3427);
							let v3431 = (((v3425 * v3425) + (v3426 * v3426)) + (v3427 * v3427));
							if (!(v3431 == 0f)) {
								let v3432 = colliders_[v3301 + 24u];
								let v3433 = bitcast<f32>(v3432.z);
								if (!(v3433 == 0f)) {
									let v3434 = (1f / v3433);
									let v3435 = (((v3310 * v3426) - (v3309 * v3427)) * v3434);
									let v3436 = (((v3308 * v3427) - (v3310 * v3425)) * v3434);
									let v3437 = (((v3309 * v3425) - (v3308 * v3426)) * v3434);
									let v3438 = v2032 * 2u + v3300 * 31u;
									let v3439 = wide_from_float(min(max((v3425 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v3440 = u32(atomicAdd(&impulse_sums_[v3438 * 2u], u32(v3439.x)));
									let v3441 = (u32((v3440 > (v3439.x ^ 4294967295u))) + vec2u(v3439.y >> 0u, 0u).x);
									if (v3441 != 0u) {
										atomicAdd(&impulse_sums_[v3438 * 2u + 1u], u32(v3441));
									}
									let v3442 = wide_from_float(min(max((v3426 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v3443 = u32(atomicAdd(&impulse_sums_[v3438 * 2u + 2u], u32(v3442.x)));
									let v3444 = (u32((v3443 > (v3442.x ^ 4294967295u))) + vec2u(v3442.y >> 0u, 0u).x);
									if (v3444 != 0u) {
										atomicAdd(&impulse_sums_[v3438 * 2u + 3u], u32(v3444));
									}
									let v3445 = wide_from_float(min(max((v3427 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v3446 = u32(atomicAdd(&impulse_sums_[v3438 * 2u + 4u], u32(v3445.x)));
									let v3447 = (u32((v3446 > (v3445.x ^ 4294967295u))) + vec2u(v3445.y >> 0u, 0u).x);
									if (v3447 != 0u) {
										atomicAdd(&impulse_sums_[v3438 * 2u + 5u], u32(v3447));
									}
									let v3448 = wide_from_float(min(max((v3435 * 16777216f), (-1e+15f)), 1e+15f));
									let v3449 = u32(atomicAdd(&impulse_sums_[v3438 * 2u + 6u], u32(v3448.x)));
									let v3450 = (u32((v3449 > (v3448.x ^ 4294967295u))) + vec2u(v3448.y >> 0u, 0u).x);
									if (v3450 != 0u) {
										atomicAdd(&impulse_sums_[v3438 * 2u + 7u], u32(v3450));
									}
									let v3451 = wide_from_float(min(max((v3436 * 16777216f), (-1e+15f)), 1e+15f));
									let v3452 = u32(atomicAdd(&impulse_sums_[v3438 * 2u + 8u], u32(v3451.x)));
									let v3453 = (u32((v3452 > (v3451.x ^ 4294967295u))) + vec2u(v3451.y >> 0u, 0u).x);
									if (v3453 != 0u) {
										atomicAdd(&impulse_sums_[v3438 * 2u + 9u], u32(v3453));
									}
									let v3454 = wide_from_float(min(max((v3437 * 16777216f), (-1e+15f)), 1e+15f));
									let v3455 = u32(atomicAdd(&impulse_sums_[v3438 * 2u + 10u], u32(v3454.x)));
									let v3456 = (u32((v3455 > (v3454.x ^ 4294967295u))) + vec2u(v3454.y >> 0u, 0u).x);
									if (v3456 != 0u) {
										atomicAdd(&impulse_sums_[v3438 * 2u + 11u], u32(v3456));
									}
								}
								let v3457 = inverseSqrt((v3431 + 1e-30f));
								let v3458 = colliders_[v3301 + 24u];
								if (v3458.w != 4294967295u) {
									let v3459 = (v3427 * v3457);
									let v3460 = (v3426 * v3457);
									let v3461 = (v3425 * v3457);
									let v3462 = v2033 * 2u + v3458.w * 77u;
									let v3463 = bodies_[v3462 + 4u];
									let v3464 = bodies_[v3462 + 5u];
									let v3465 = (v2068 - bitcast<f32>(v3463.y));
									let v3466 = (v2069 - bitcast<f32>(v3464.x));
									let v3467 = (v2070 - bitcast<f32>(v3464.y));
									let v3468 = ((v3459 * v3466) - (v3460 * v3467));
									let v3469 = ((v3461 * v3467) - (v3459 * v3465));
									let v3470 = ((v3460 * v3465) - (v3461 * v3466));
									let v3471 = bodies_[v3462 + 66u];
									let v3472 = bodies_[v3462 + 67u];
									let v3473 = bodies_[v3462 + 68u];
									let v3474 = bodies_[v3462 + 69u];
									let v3475 = bodies_[v3462 + 70u];
									let v3476 = ((v3468 * (((bitcast<f32>(v3471.y) * v3468) + (v3469 * bitcast<f32>(v3473.x))) + (v3470 * bitcast<f32>(v3474.y)))) + (v3469 * (((bitcast<f32>(v3472.x) * v3468) + (v3469 * bitcast<f32>(v3473.y))) + (v3470 * bitcast<f32>(v3475.x)))));
									let v3477 = v2032 * 2u + v3300 * 31u;
									let v3478 = ((bitcast<f32>(v3471.x) + (v3476 + (v3470 * (((v3468 * bitcast<f32>(v3472.y)) + (v3469 * bitcast<f32>(v3474.x))) + (v3470 * bitcast<f32>(v3475.y)))))) * 16777216f);
									let v3479 = wide_from_float(min(max(v3478, (-1e+15f)), 1e+15f));
									let v3480 = u32(atomicAdd(&impulse_sums_[v3477 * 2u + 12u], u32(v3479.x)));
									let v3481 = (u32((v3480 > (v3479.x ^ 4294967295u))) + vec2u(v3479.y >> 0u, 0u).x);
									if (v3481 != 0u) {
										atomicAdd(&impulse_sums_[v3477 * 2u + 13u], u32(v3481));
									}
								}
							}
							v3411 = v3430;
							v3412 = v3429;
							v3413 = v3428;
						}
						let v3482 = v2027 + v2064 * 27u;
						let v3483 = colliders_[v3482 + 22u];
						let v3484 = bitcast<f32>(v3483.z);
						let v3485 = bitcast<f32>(v3483.w);
						let v3486 = colliders_[v3482 + 23u];
						let v3487 = bitcast<f32>(v3486.x);
						let v3488 = bitcast<f32>(v3486.y);
						let v3489 = bitcast<f32>(v3486.z);
						let v3490 = bitcast<f32>(v3486.w);
						let v3491 = colliders_[v3482 + 2u];
						let v3492 = colliders_[v3482 + 24u];
						let v3493 = ((v3492.w == 4294967295u) & ((bitcast<f32>(v3491.z) + ((((v3484 * v3484) + (v3485 * v3485)) + (v3487 * v3487)) + (((v3488 * v3488) + (v3489 * v3489)) + (v3490 * v3490)))) == 0f));
						var v3494 = 1u;
						var v3495 = false;
						var v3496 = v2057;
						if (!v3493) {
							let v3497 = colliders_[v3482 + 26u];
							let v3498 = bitcast<f32>(v3497.y);
							let v3499 = bitcast<f32>(v3497.z);
							let v3500 = bitcast<f32>(v3497.w);
							let v3501 = (((v3498 * v3498) + (v3499 * v3499)) + (v3500 * v3500));
							var v3502 = 1u;
							var v3503 = false;
							var v3504 = v2057;
							if (!((v3501 > 0f) & (sqrt(v3501) == 3e+38f))) {
								v3502 = 0u;
								v3503 = true;
								v3504 = v2064;
							}
							v3494 = v3502;
							v3495 = v3503;
							v3496 = v3504;
						}
						v3291 = v3494;
						v3292 = v3495;
						v3293 = v3411;
						v3294 = v3412;
						v3295 = v3413;
						v3296 = v2070;
						v3297 = v2069;
						v3298 = v2068;
						v3299 = v3496;
					}
					var v3505 = u32();
					var v3506 = v3291;
					var v3507 = true;
					if v3292 {
						let v3508 = (v2050 + 1u);
						v3505 = v3508;
						v3506 = 2u;
						v3507 = (v3508 == 4u);
					}
					if v3507 {
						v2042 = v3506;
						v2043 = v3293;
						v2044 = v3294;
						v2045 = v3295;
						v2046 = v3296;
						v2047 = v3297;
						v2048 = v3298;
						v2049 = v3299;
						break;
					}
					else {
						v2034 = v3505;
						v2035 = v3293;
						v2036 = v3294;
						v2037 = v3295;
						v2038 = v3296;
						v2039 = v3297;
						v2040 = v3298;
						v2041 = v3299;
						continue;
					}
				}
				var v3509 = v2043;
				var v3510 = v2044;
				var v3511 = v2045;
				var v3512 = v2046;
				var v3513 = v2047;
				var v3514 = v2048;
				if (!select((v2049 == 4294967295u), true, (v2042 != 2u))) {
					var v3515 = v2043;
					var v3516 = v2044;
					var v3517 = v2045;
					var v3518 = v2046;
					var v3519 = v2047;
					var v3520 = v2048;
					if v37 {
						let v3521 = bitcast<f32>(signature_[6u].z);
						let v3522 = bitcast<f32>(signature_[6u].w);
						let v3523 = bitcast<f32>(signature_[7u].x);
						let v3524 = (((v3521 * v3521) + (v3522 * v3522)) + (v3523 * v3523));
						var v3525 = f32();
						var v3526 = f32();
						var v3527 = f32();
						var v3528 = f32();
						var v3529 = f32();
						var v3530 = f32();
						var v3531 = f32();
						var v3532 = f32();
						var v3533 = f32();
						var v3534 = true;
						if (!((abs(v34) * v3524) < 1e-20f)) {
							let v3535 = sqrt(v3524);
							let v3536 = (v3535 * (-v34));
							let v3537 = (1f / v3535);
							let v3538 = (v3521 * v3537);
							let v3539 = (v3522 * v3537);
							let v3540 = (v3523 * v3537);
							let v3541 = (abs(v3536) < 0.03f);
							var v3542 = f32();
							var v3543 = true;
							if (!v3541) {
								v3542 = sin(v3536);
								v3543 = false;
							}
							var v3544 = v3542;
							if v3543 {
								v3544 = (v3536 * (1f - ((v3536 * v3536) / 6f)));
							}
							let v3545 = select((1f - cos(v3536)), (v3536 * (v3544 * 0.5f)), v3541);
							let v3546 = bitcast<f32>(signature_[2u].w);
							let v3547 = bitcast<f32>(signature_[3u].x);
							let v3548 = bitcast<f32>(signature_[3u].y);
							let v3549 = ((v3539 * v3548) - (v3540 * v3547));
							let v3550 = ((v3540 * v3546) - (v3538 * v3548));
							let v3551 = ((v3538 * v3547) - (v3539 * v3546));
							let v3552 = bitcast<f32>(signature_[3u].z);
							let v3553 = bitcast<f32>(signature_[3u].w);
							let v3554 = bitcast<f32>(signature_[4u].x);
							let v3555 = ((v3539 * v3554) - (v3540 * v3553));
							let v3556 = ((v3540 * v3552) - (v3538 * v3554));
							let v3557 = ((v3538 * v3553) - (v3539 * v3552));
							let v3558 = bitcast<f32>(signature_[4u].y);
							let v3559 = bitcast<f32>(signature_[4u].z);
							let v3560 = bitcast<f32>(signature_[4u].w);
							let v3561 = ((v3539 * v3560) - (v3540 * v3559));
							let v3562 = ((v3540 * v3558) - (v3538 * v3560));
							let v3563 = ((v3538 * v3559) - (v3539 * v3558));
							v3525 = ((v3560 + (v3544 * v3563)) + (v3545 * ((v3538 * v3562) - (v3539 * v3561))));
							v3526 = ((v3559 + (v3544 * v3562)) + (v3545 * ((v3540 * v3561) - (v3538 * v3563))));
							v3527 = ((v3558 + (v3544 * v3561)) + (v3545 * ((v3539 * v3563) - (v3540 * v3562))));
							v3528 = ((v3554 + (v3544 * v3557)) + (v3545 * ((v3538 * v3556) - (v3539 * v3555))));
							v3529 = ((v3553 + (v3544 * v3556)) + (v3545 * ((v3540 * v3555) - (v3538 * v3557))));
							v3530 = ((v3552 + (v3544 * v3555)) + (v3545 * ((v3539 * v3557) - (v3540 * v3556))));
							v3531 = ((v3546 + (v3544 * v3549)) + (v3545 * ((v3539 * v3551) - (v3540 * v3550))));
							v3532 = ((v3547 + (v3544 * v3550)) + (v3545 * ((v3540 * v3549) - (v3538 * v3551))));
							v3533 = ((v3548 + (v3544 * v3551)) + (v3545 * ((v3538 * v3550) - (v3539 * v3549))));
							v3534 = false;
						}
						var v3564 = v3533;
						var v3565 = v3532;
						var v3566 = v3531;
						var v3567 = v3530;
						var v3568 = v3529;
						var v3569 = v3528;
						var v3570 = v3527;
						var v3571 = v3526;
						var v3572 = v3525;
						if v3534 {
							v3564 = bitcast<f32>(signature_[3u].y);
							v3565 = bitcast<f32>(signature_[3u].x);
							v3566 = bitcast<f32>(signature_[2u].w);
							v3567 = bitcast<f32>(signature_[3u].z);
							v3568 = bitcast<f32>(signature_[3u].w);
							v3569 = bitcast<f32>(signature_[4u].x);
							v3570 = bitcast<f32>(signature_[4u].y);
							v3571 = bitcast<f32>(signature_[4u].z);
							v3572 = bitcast<f32>(signature_[4u].w);
						}
						let v3573 = bitcast<f32>(signature_[5u].w);
						let v3574 = bitcast<f32>(signature_[6u].x);
						let v3575 = bitcast<f32>(signature_[6u].y);
						let v3576 = (bitcast<f32>(signature_[5u].x) - (v34 * v3573));
						let v3577 = (bitcast<f32>(signature_[5u].y) - (v34 * v3574));
						let v3578 = (bitcast<f32>(signature_[5u].z) - (v34 * v3575));
						let v3579 = (v2048 - v3576);
						let v3580 = (v2047 - v3577);
						let v3581 = (v2046 - v3578);
						let v3582 = (((v3566 * v3579) + (v3565 * v3580)) + (v3564 * v3581));
						let v3583 = (((v3567 * v3579) + (v3568 * v3580)) + (v3569 * v3581));
						let v3584 = (((v3570 * v3579) + (v3571 * v3580)) + (v3572 * v3581));
						let v3585 = max((bitcast<f32>(signature_[7u].y) - v2015), 0f);
						let v3586 = max((bitcast<f32>(signature_[7u].z) - v2015), 0f);
						let v3587 = max((bitcast<f32>(signature_[7u].w) - v2015), 0f);
						var v3588 = v2043;
						var v3589 = v2044;
						var v3590 = v2045;
						var v3591 = v2046;
						var v3592 = v2047;
						var v3593 = v2048;
						if ((!(abs(v3584) <= v3587)) | ((!(abs(v3582) <= v3585)) | (!(abs(v3583) <= v3586)))) {
							let v3594 = min(max(v3582, (-v3585)), v3585);
							let v3595 = min(max(v3583, (-v3586)), v3586);
							let v3596 = min(max(v3584, (-v3587)), v3587);
							let v3597 = ((v3570 * v3596) + ((v3566 * v3594) + (v3567 * v3595)));
							let v3598 = ((v3571 * v3596) + ((v3565 * v3594) + (v3568 * v3595)));
							let v3599 = ((v3572 * v3596) + ((v3564 * v3594) + (v3569 * v3595)));
							let v3600 = (v3573 + ((v3522 * v3599) - (v3523 * v3598)));
							let v3601 = (v3574 + ((v3523 * v3597) - (v3521 * v3599)));
							let v3602 = (v3575 + ((v3521 * v3598) - (v3522 * v3597)));
							let v3603 = (v2045 - v3600);
							let v3604 = (v2044 - v3601);
							let v3605 = (v2043 - v3602);
							let v3606 = (select((-0f), 1f, (v3594 == v3582)) * ((v3564 * v3605) + ((v3566 * v3603) + (v3565 * v3604))));
							let v3607 = (select((-0f), 1f, (v3595 == v3583)) * ((v3569 * v3605) + ((v3567 * v3603) + (v3568 * v3604))));
							let v3608 = (select((-0f), 1f, (v3596 == v3584)) * ((v3572 * v3605) + ((v3570 * v3603) + (v3571 * v3604))));
							v3588 = (v3602 + ((v3572 * v3608) + ((v3564 * v3606) + (v3569 * v3607))));
							v3589 = (v3601 + ((v3571 * v3608) + ((v3565 * v3606) + (v3568 * v3607))));
							v3590 = (v3600 + ((v3570 * v3608) + ((v3566 * v3606) + (v3567 * v3607))));
							v3591 = (v3578 + v3599);
							v3592 = (v3577 + v3598);
							v3593 = (v3576 + v3597);
						}
						v3515 = v3588;
						v3516 = v3589;
						v3517 = v3590;
						v3518 = v3591;
						v3519 = v3592;
						v3520 = v3593;
					}
					v3509 = v3515;
					v3510 = v3516;
					v3511 = v3517;
					v3512 = v3518;
					v3513 = v3519;
					v3514 = v3520;
				}
				v2009 = v3509;
				v2010 = v3510;
				v2011 = v3511;
				v2012 = v3512;
				v2013 = v3513;
				v2014 = v3514;
			}
			let v3609 = (v35 * 1.1f);
			let v3610 = stack[131u];
			var v3611 = v2009;
			var v3612 = v2010;
			var v3613 = v2011;
			if (!select((bitcast<f32>(v3610) > v3609), true, v1579)) {
				var v3614 = u32();
				var v3615 = f32();
				var v3616 = f32();
				var v3617 = f32();
				var v3618 = f32();
				var v3619 = f32();
				var v3620 = f32();
				var v3621 = f32();
				var v3622 = f32();
				var v3623 = true;
				if v37 {
					let v3624 = (v23 + v34);
					let v3625 = bitcast<f32>(signature_[6u].z);
					let v3626 = bitcast<f32>(signature_[6u].w);
					let v3627 = bitcast<f32>(signature_[7u].x);
					let v3628 = (((v3625 * v3625) + (v3626 * v3626)) + (v3627 * v3627));
					let v3629 = abs(v3624);
					var v3630 = f32();
					var v3631 = f32();
					var v3632 = f32();
					var v3633 = f32();
					var v3634 = f32();
					var v3635 = f32();
					var v3636 = f32();
					var v3637 = f32();
					var v3638 = f32();
					var v3639 = f32();
					var v3640 = f32();
					var v3641 = f32();
					var v3642 = f32();
					var v3643 = f32();
					var v3644 = f32();
					var v3645 = true;
					if (!((v3629 * v3628) < 1e-20f)) {
						let v3646 = sqrt(v3628);
						let v3647 = (v3646 * (-v3624));
						let v3648 = (1f / v3646);
						let v3649 = (v3625 * v3648);
						let v3650 = (v3626 * v3648);
						let v3651 = (v3627 * v3648);
						let v3652 = (abs(v3647) < 0.03f);
						var v3653 = f32();
						var v3654 = true;
						if (!v3652) {
							v3653 = sin(v3647);
							v3654 = false;
						}
						var v3655 = v3653;
						if v3654 {
							v3655 = (v3647 * (1f - ((v3647 * v3647) / 6f)));
						}
						let v3656 = select((1f - cos(v3647)), (v3647 * (v3655 * 0.5f)), v3652);
						let v3657 = bitcast<f32>(signature_[2u].w);
						let v3658 = bitcast<f32>(signature_[3u].x);
						let v3659 = bitcast<f32>(signature_[3u].y);
						let v3660 = ((v3650 * v3659) - (v3651 * v3658));
						let v3661 = ((v3651 * v3657) - (v3649 * v3659));
						let v3662 = ((v3649 * v3658) - (v3650 * v3657));
						let v3663 = bitcast<f32>(signature_[3u].z);
						let v3664 = bitcast<f32>(signature_[3u].w);
						let v3665 = bitcast<f32>(signature_[4u].x);
						let v3666 = ((v3650 * v3665) - (v3651 * v3664));
						let v3667 = ((v3651 * v3663) - (v3649 * v3665));
						let v3668 = ((v3649 * v3664) - (v3650 * v3663));
						let v3669 = bitcast<f32>(signature_[4u].y);
						let v3670 = bitcast<f32>(signature_[4u].z);
						let v3671 = bitcast<f32>(signature_[4u].w);
						let v3672 = ((v3650 * v3671) - (v3651 * v3670));
						let v3673 = ((v3651 * v3669) - (v3649 * v3671));
						let v3674 = ((v3649 * v3670) - (v3650 * v3669));
						v3630 = ((v3671 + (v3655 * v3674)) + (v3656 * ((v3649 * v3673) - (v3650 * v3672))));
						v3631 = ((v3670 + (v3655 * v3673)) + (v3656 * ((v3651 * v3672) - (v3649 * v3674))));
						v3632 = ((v3669 + (v3655 * v3672)) + (v3656 * ((v3650 * v3674) - (v3651 * v3673))));
						v3633 = ((v3665 + (v3655 * v3668)) + (v3656 * ((v3649 * v3667) - (v3650 * v3666))));
						v3634 = ((v3664 + (v3655 * v3667)) + (v3656 * ((v3651 * v3666) - (v3649 * v3668))));
						v3635 = ((v3663 + (v3655 * v3666)) + (v3656 * ((v3650 * v3668) - (v3651 * v3667))));
						v3636 = ((v3657 + (v3655 * v3660)) + (v3656 * ((v3650 * v3662) - (v3651 * v3661))));
						v3637 = ((v3658 + (v3655 * v3661)) + (v3656 * ((v3651 * v3660) - (v3649 * v3662))));
						v3638 = ((v3659 + (v3655 * v3662)) + (v3656 * ((v3649 * v3661) - (v3650 * v3660))));
						v3639 = v3663;
						v3640 = v3664;
						v3641 = v3665;
						v3642 = v3669;
						v3643 = v3670;
						v3644 = v3671;
						v3645 = false;
					}
					var v3675 = v3644;
					var v3676 = v3643;
					var v3677 = v3642;
					var v3678 = v3641;
					var v3679 = v3640;
					var v3680 = v3639;
					var v3681 = v3638;
					var v3682 = v3637;
					var v3683 = v3636;
					var v3684 = v3635;
					var v3685 = v3634;
					var v3686 = v3633;
					var v3687 = v3632;
					var v3688 = v3631;
					var v3689 = v3630;
					if v3645 {
						let v3690 = bitcast<f32>(signature_[3u].z);
						let v3691 = bitcast<f32>(signature_[3u].w);
						let v3692 = bitcast<f32>(signature_[4u].x);
						let v3693 = bitcast<f32>(signature_[4u].y);
						let v3694 = bitcast<f32>(signature_[4u].z);
						let v3695 = bitcast<f32>(signature_[4u].w);
						v3675 = v3695;
						v3676 = v3694;
						v3677 = v3693;
						v3678 = v3692;
						v3679 = v3691;
						v3680 = v3690;
						v3681 = bitcast<f32>(signature_[3u].y);
						v3682 = bitcast<f32>(signature_[3u].x);
						v3683 = bitcast<f32>(signature_[2u].w);
						v3684 = v3690;
						v3685 = v3691;
						v3686 = v3692;
						v3687 = v3693;
						v3688 = v3694;
						v3689 = v3695;
					}
					let v3696 = (v12 - (bitcast<f32>(signature_[5u].x) - (v3624 * bitcast<f32>(signature_[5u].w))));
					let v3697 = (v13 - (bitcast<f32>(signature_[5u].y) - (v3624 * bitcast<f32>(signature_[6u].x))));
					let v3698 = (v14 - (bitcast<f32>(signature_[5u].z) - (v3624 * bitcast<f32>(signature_[6u].y))));
					let v3699 = (((v3683 * v3696) + (v3682 * v3697)) + (v3681 * v3698));
					let v3700 = (((v3684 * v3696) + (v3685 * v3697)) + (v3686 * v3698));
					let v3701 = (((v3687 * v3696) + (v3688 * v3697)) + (v3689 * v3698));
					let v3702 = (bitcast<f32>(signature_[7u].y) - v3609);
					let v3703 = (bitcast<f32>(signature_[7u].z) - v3609);
					let v3704 = (bitcast<f32>(signature_[7u].w) - v3609);
					var v3705 = 0u;
					if (max(max((abs(v3699) - v3702), (abs(v3700) - v3703)), (abs(v3701) - v3704)) > 0f) {
						let v3706 = ((((select(0u, 2u, (v3700 > v3703)) | u32((v3700 < (-v3703)))) << 2u) | (select(0u, 2u, (v3699 > v3702)) | u32((v3699 < (-v3702))))) | ((select(0u, 2u, (v3701 > v3704)) | u32((v3701 < (-v3704)))) << 4u));
						v3705 = v3706;
					}
					v3614 = v3705;
					v3615 = v3680;
					v3616 = v3679;
					v3617 = v3678;
					v3618 = v3677;
					v3619 = v3676;
					v3620 = v3675;
					v3621 = v3624;
					v3622 = v3629;
					v3623 = false;
				}
				var v3707 = v3622;
				var v3708 = v3621;
				var v3709 = v3620;
				var v3710 = v3619;
				var v3711 = v3618;
				var v3712 = v3617;
				var v3713 = v3616;
				var v3714 = v3615;
				var v3715 = v3614;
				if v3623 {
					let v3716 = (v23 + v34);
					v3707 = abs(v3716);
					v3708 = v3716;
					v3709 = bitcast<f32>(signature_[4u].w);
					v3710 = bitcast<f32>(signature_[4u].z);
					v3711 = bitcast<f32>(signature_[4u].y);
					v3712 = bitcast<f32>(signature_[4u].x);
					v3713 = bitcast<f32>(signature_[3u].w);
					v3714 = bitcast<f32>(signature_[3u].z);
					v3715 = 0u;
				}
				let v3717 = (v3715 != 0u);
				let v3718 = bitcast<f32>(signature_[6u].z);
				let v3719 = bitcast<f32>(signature_[6u].w);
				let v3720 = bitcast<f32>(signature_[7u].x);
				let v3721 = (((v3718 * v3718) + (v3719 * v3719)) + (v3720 * v3720));
				let v3722 = (!((v3707 * v3721) < 1e-20f));
				let v3723 = sqrt(v3721);
				let v3724 = (v3723 * (-v3708));
				let v3725 = (1f / v3723);
				let v3726 = (v3718 * v3725);
				let v3727 = (v3719 * v3725);
				let v3728 = (v3720 * v3725);
				let v3729 = (abs(v3724) < 0.03f);
				let v3730 = bitcast<f32>(signature_[2u].w);
				let v3731 = bitcast<f32>(signature_[3u].x);
				let v3732 = bitcast<f32>(signature_[3u].y);
				let v3733 = ((v3732 * v3727) - (v3731 * v3728));
				let v3734 = ((v3730 * v3728) - (v3732 * v3726));
				let v3735 = ((v3731 * v3726) - (v3730 * v3727));
				let v3736 = ((v3727 * v3712) - (v3728 * v3713));
				let v3737 = ((v3714 * v3728) - (v3726 * v3712));
				let v3738 = ((v3726 * v3713) - (v3714 * v3727));
				let v3739 = ((v3727 * v3709) - (v3728 * v3710));
				let v3740 = ((v3728 * v3711) - (v3726 * v3709));
				let v3741 = ((v3726 * v3710) - (v3727 * v3711));
				let v3742 = (v12 - (bitcast<f32>(signature_[5u].x) - (v3708 * bitcast<f32>(signature_[5u].w))));
				let v3743 = (v13 - (bitcast<f32>(signature_[5u].y) - (v3708 * bitcast<f32>(signature_[6u].x))));
				let v3744 = (v14 - (bitcast<f32>(signature_[5u].z) - (v3708 * bitcast<f32>(signature_[6u].y))));
				let v3745 = bitcast<f32>(signature_[7u].y);
				let v3746 = bitcast<f32>(signature_[7u].z);
				let v3747 = bitcast<f32>(signature_[7u].w);
				let v3748 = select(sin(v3724), (v3724 * (1f - ((v3724 * v3724) / 6f))), v3729);
				let v3749 = select((1f - cos(v3724)), (v3724 * (v3748 * 0.5f)), v3729);
				let v3750 = ((v3730 + (v3733 * v3748)) + (((v3727 * v3735) - (v3728 * v3734)) * v3749));
				let v3751 = ((v3731 + (v3734 * v3748)) + (((v3728 * v3733) - (v3726 * v3735)) * v3749));
				let v3752 = ((v3732 + (v3735 * v3748)) + (((v3726 * v3734) - (v3727 * v3733)) * v3749));
				let v3753 = ((v3714 + (v3736 * v3748)) + (((v3727 * v3738) - (v3728 * v3737)) * v3749));
				let v3754 = ((v3713 + (v3737 * v3748)) + (((v3728 * v3736) - (v3726 * v3738)) * v3749));
				let v3755 = ((v3712 + (v3738 * v3748)) + (((v3726 * v3737) - (v3727 * v3736)) * v3749));
				let v3756 = ((v3711 + (v3748 * v3739)) + (v3749 * ((v3727 * v3741) - (v3728 * v3740))));
				let v3757 = ((v3710 + (v3748 * v3740)) + (v3749 * ((v3728 * v3739) - (v3726 * v3741))));
				let v3758 = ((v3709 + (v3748 * v3741)) + (v3749 * ((v3726 * v3740) - (v3727 * v3739))));
				var v3759 = 0u;
				var v3760 = false;
				var v3761 = 0u;
				var v3762 = u32();
				var v3763 = bool();
				loop {
					let v3764 = v3759;
					let v3765 = v3760;
					let v3766 = v3761;
					let v3767 = v3764 * 2u;
					let v3768 = stack[v3767 * 4u + 128u];
					let v3769 = bitcast<f32>(v3768);
					let v3770 = stack[v3767 * 4u + 129u];
					let v3771 = bitcast<f32>(v3770);
					let v3772 = stack[v3767 * 4u + 130u];
					let v3773 = bitcast<f32>(v3772);
					let v3774 = stack[v3767 * 4u + 131u];
					let v3775 = bitcast<f32>(v3774);
					let v3776 = stack[v3767 * 4u + 135u];
					var v3777 = v3766;
					var v3778 = v3765;
					if v3717 {
						var v3779 = v3732;
						var v3780 = v3731;
						var v3781 = v3730;
						var v3782 = v3714;
						var v3783 = v3713;
						var v3784 = v3712;
						var v3785 = v3711;
						var v3786 = v3710;
						var v3787 = v3709;
						if v3722 {
							v3779 = v3752;
							v3780 = v3751;
							v3781 = v3750;
							v3782 = v3753;
							v3783 = v3754;
							v3784 = v3755;
							v3785 = v3756;
							v3786 = v3757;
							v3787 = v3758;
						}
						let v3788 = ((v3744 * v3779) + ((v3743 * v3780) + (v3742 * v3781)));
						let v3789 = (((v3742 * v3782) + (v3743 * v3783)) + (v3744 * v3784));
						let v3790 = (((v3742 * v3785) + (v3743 * v3786)) + (v3744 * v3787));
						var v3791 = v3715;
						var v3792 = v3765;
						var v3793 = v3766;
						var v3794 = u32();
						var v3795 = bool();
						loop {
							let v3796 = v3791;
							let v3797 = v3792;
							let v3798 = v3793;
							let v3799 = countTrailingZeros(v3796);
							let v3800 = select(0f, 1f, (v3799 < 2u));
							let v3801 = select(0f, 1f, ((v3799 & 30u) == 2u));
							let v3802 = select(0f, 1f, (v3799 > 3u));
							let v3803 = ((v3799 & 1u) == 0u);
							let v3804 = select((-v3802), v3802, v3803);
							let v3805 = select((-v3801), v3801, v3803);
							let v3806 = select((-v3800), v3800, v3803);
							let v3807 = ((v3773 * ((v3787 * v3804) + ((v3779 * v3806) + (v3784 * v3805)))) + ((v3769 * ((v3785 * v3804) + ((v3781 * v3806) + (v3782 * v3805)))) + (v3771 * ((v3786 * v3804) + ((v3780 * v3806) + (v3783 * v3805))))));
							let v3808 = ((v3807 < (-0.05f)) & (max(v3775, (((v3747 * v3802) + ((v3745 * v3800) + (v3746 * v3801))) + ((v3790 * v3804) + ((v3788 * v3806) + (v3789 * v3805))))) < v3609));
							let v3809 = select(v3798, v3776, v3808);
							let v3810 = select(v3797, true, v3808);
							let v3811 = ((v3796 + 4294967295u) & v3796);
							if (v3811 == 0u) {
								v3794 = v3809;
								v3795 = v3810;
								break;
							}
							else {
								v3791 = v3811;
								v3792 = v3810;
								v3793 = v3809;
								continue;
							}
						}
						v3777 = v3794;
						v3778 = v3795;
					}
					var v3812 = 0u;
					var v3813 = v3778;
					var v3814 = v3777;
					var v3815 = u32();
					var v3816 = bool();
					loop {
						let v3817 = v3812;
						let v3818 = v3813;
						let v3819 = v3814;
						let v3820 = v3817 * 2u;
						let v3821 = stack[v3820 * 4u + 128u];
						let v3822 = stack[v3820 * 4u + 129u];
						let v3823 = stack[v3820 * 4u + 130u];
						let v3824 = stack[v3820 * 4u + 131u];
						let v3825 = (((((v3769 * bitcast<f32>(v3821)) + (v3771 * bitcast<f32>(v3822))) + (v3773 * bitcast<f32>(v3823))) < (-0.05f)) & (max(v3775, bitcast<f32>(v3824)) < v3609));
						let v3826 = select(v3819, v3776, v3825);
						let v3827 = select(v3818, true, v3825);
						let v3828 = (v3817 + 1u);
						if (v3828 == v134) {
							v3815 = v3826;
							v3816 = v3827;
							break;
						}
						else {
							v3812 = v3828;
							v3813 = v3827;
							v3814 = v3826;
							continue;
						}
					}
					let v3829 = (v3764 + 1u);
					if (v3829 == v134) {
						v3762 = v3815;
						v3763 = v3816;
						break;
					}
					else {
						v3759 = v3829;
						v3760 = v3816;
						v3761 = v3815;
						continue;
					}
				}
				var v3830 = v2009;
				var v3831 = v2010;
				var v3832 = v2011;
				if v3763 {
					let v3833 = (v3762 & 4095u);
					let v3834 = signature_[13u].x;
					let v3835 = v3834 + v3833 * 27u;
					let v3836 = colliders_[v3835 + 22u];
					let v3837 = colliders_[v3835 + 23u];
					let v3838 = bitcast<f32>(v3837.y);
					let v3839 = bitcast<f32>(v3837.z);
					let v3840 = bitcast<f32>(v3837.w);
					let v3841 = colliders_[v3835 + 21u];
					let v3842 = bitcast<f32>(v3841.w);
					let v3843 = bitcast<f32>(v3836.x);
					let v3844 = bitcast<f32>(v3836.y);
					let v3845 = (v12 - v3842);
					let v3846 = (v13 - v3843);
					let v3847 = (v14 - v3844);
					let v3848 = (bitcast<f32>(v3836.z) + ((v3839 * v3847) - (v3840 * v3846)));
					let v3849 = (bitcast<f32>(v3836.w) + ((v3840 * v3845) - (v3838 * v3847)));
					let v3850 = (bitcast<f32>(v3837.x) + ((v3838 * v3846) - (v3839 * v3845)));
					let v3851 = colliders_[v3835 + 2u];
					var v3852 = 0f;
					var v3853 = 0f;
					var v3854 = 0f;
					if (!(bitcast<f32>(v3851.z) == 0f)) {
						let v3855 = colliders_[v3835 + 19u];
						let v3856 = bitcast<f32>(v3855.z);
						let v3857 = bitcast<f32>(v3855.w);
						let v3858 = colliders_[v3835 + 20u];
						let v3859 = bitcast<f32>(v3858.x);
						let v3860 = (((v3845 * v3856) + (v3846 * v3857)) + (v3847 * v3859));
						let v3861 = bitcast<f32>(v3858.y);
						let v3862 = bitcast<f32>(v3858.z);
						let v3863 = bitcast<f32>(v3858.w);
						let v3864 = (((v3845 * v3861) + (v3846 * v3862)) + (v3847 * v3863));
						let v3865 = colliders_[v3835 + 21u];
						let v3866 = bitcast<f32>(v3865.x);
						let v3867 = bitcast<f32>(v3865.y);
						let v3868 = bitcast<f32>(v3865.z);
						let v3869 = (((v3845 * v3866) + (v3846 * v3867)) + (v3847 * v3868));
						let v3870 = colliders_[v3835 + 2u];
						let v3871 = bitcast<f32>(v3870.w);
						let v3872 = colliders_[v3835];
						let v3873 = ((v3762 >> 12u) * 3u);
						let v3874 = v3872.z + v3873;
						let v3875 = pool_[v3874];
						let v3876 = bitcast<f32>(v3875.x);
						let v3877 = bitcast<f32>(v3875.y);
						let v3878 = bitcast<f32>(v3875.z);
						let v3879 = pool_[v3874 + 1u];
						let v3880 = bitcast<f32>(v3879.x);
						let v3881 = bitcast<f32>(v3879.y);
						let v3882 = bitcast<f32>(v3879.z);
						let v3883 = pool_[v3874 + 2u];
						let v3884 = bitcast<f32>(v3883.x);
						let v3885 = bitcast<f32>(v3883.y);
						let v3886 = bitcast<f32>(v3883.z);
						var v3887 = v3876;
						var v3888 = v3877;
						var v3889 = v3878;
						var v3890 = v3880;
						var v3891 = v3881;
						var v3892 = v3882;
						var v3893 = v3884;
						var v3894 = v3885;
						var v3895 = v3886;
						if (!(v3871 == 0f)) {
							let v3896 = colliders_[v3835 + 2u];
							let v3897 = v3896.x + v3873;
							let v3898 = pool_[v3897];
							let v3899 = pool_[v3897 + 1u];
							let v3900 = pool_[v3897 + 2u];
							v3887 = (v3876 - (v3871 * bitcast<f32>(v3898.x)));
							v3888 = (v3877 - (v3871 * bitcast<f32>(v3898.y)));
							v3889 = (v3878 - (v3871 * bitcast<f32>(v3898.z)));
							v3890 = (v3880 - (v3871 * bitcast<f32>(v3899.x)));
							v3891 = (v3881 - (v3871 * bitcast<f32>(v3899.y)));
							v3892 = (v3882 - (v3871 * bitcast<f32>(v3899.z)));
							v3893 = (v3884 - (v3871 * bitcast<f32>(v3900.x)));
							v3894 = (v3885 - (v3871 * bitcast<f32>(v3900.y)));
							v3895 = (v3886 - (v3871 * bitcast<f32>(v3900.z)));
						}
						let v3901 = colliders_[v3835 + 7u];
						let v3902 = colliders_[v3835 + 8u];
						let v3903 = colliders_[v3835 + 9u];
						let v3904 = (((v3860 * bitcast<f32>(v3901.y)) + (v3864 * bitcast<f32>(v3902.x))) + (v3869 * bitcast<f32>(v3902.w)));
						let v3905 = (((v3860 * bitcast<f32>(v3901.z)) + (v3864 * bitcast<f32>(v3902.y))) + (v3869 * bitcast<f32>(v3903.x)));
						let v3906 = (((v3860 * bitcast<f32>(v3901.w)) + (v3864 * bitcast<f32>(v3902.z))) + (v3869 * bitcast<f32>(v3903.y)));
						let v3907 = (v3890 - v3887);
						let v3908 = (v3891 - v3888);
						let v3909 = (v3892 - v3889);
						let v3910 = (v3893 - v3887);
						let v3911 = (v3894 - v3888);
						let v3912 = (v3895 - v3889);
						let v3913 = ((v3908 * v3912) - (v3909 * v3911));
						let v3914 = ((v3909 * v3910) - (v3907 * v3912));
						let v3915 = ((v3907 * v3911) - (v3908 * v3910));
						let v3916 = (v3887 - v3904);
						let v3917 = (v3888 - v3905);
						let v3918 = (v3889 - v3906);
						let v3919 = (v3890 - v3904);
						let v3920 = (v3891 - v3905);
						let v3921 = (v3892 - v3906);
						let v3922 = (v3893 - v3904);
						let v3923 = (v3894 - v3905);
						let v3924 = (v3895 - v3906);
						let v3925 = max(((v3915 * ((v3919 * v3923) - (v3922 * v3920))) + ((v3913 * ((v3920 * v3924) - (v3923 * v3921))) + (v3914 * ((v3922 * v3921) - (v3919 * v3924))))), 1e-30f);
						let v3926 = max(((v3915 * ((v3922 * v3917) - (v3916 * v3923))) + ((v3913 * ((v3923 * v3918) - (v3917 * v3924))) + (v3914 * ((v3916 * v3924) - (v3922 * v3918))))), 1e-30f);
						let v3927 = max(((v3915 * ((v3916 * v3920) - (v3919 * v3917))) + ((v3913 * ((v3917 * v3921) - (v3920 * v3918))) + (v3914 * ((v3919 * v3918) - (v3916 * v3921))))), 1e-30f);
						let v3928 = (1f / (v3927 + (v3925 + v3926)));
						let v3929 = (v3925 * v3928);
						let v3930 = (v3926 * v3928);
						let v3931 = (v3927 * v3928);
						let v3932 = colliders_[v3835 + 2u];
						let v3933 = v3932.x + v3873;
						let v3934 = pool_[v3933];
						let v3935 = pool_[v3933 + 1u];
						let v3936 = pool_[v3933 + 2u];
						let v3937 = ((bitcast<f32>(v3936.x) * v3931) + ((bitcast<f32>(v3934.x) * v3929) + (bitcast<f32>(v3935.x) * v3930)));
						let v3938 = ((bitcast<f32>(v3936.y) * v3931) + ((bitcast<f32>(v3934.y) * v3929) + (bitcast<f32>(v3935.y) * v3930)));
						let v3939 = ((bitcast<f32>(v3936.z) * v3931) + ((bitcast<f32>(v3934.z) * v3929) + (bitcast<f32>(v3935.z) * v3930)));
						let v3940 = colliders_[v3835 + 5u];
						let v3941 = colliders_[v3835 + 6u];
						let v3942 = (((bitcast<f32>(v3940.x) * v3937) + (bitcast<f32>(v3940.w) * v3938)) + (v3939 * bitcast<f32>(v3941.z)));
						let v3943 = (((bitcast<f32>(v3940.y) * v3937) + (bitcast<f32>(v3941.x) * v3938)) + (v3939 * bitcast<f32>(v3941.w)));
						let v3944 = (((bitcast<f32>(v3940.z) * v3937) + (bitcast<f32>(v3941.y) * v3938)) + (v3939 * bitcast<f32>(v3901.x)));
						v3852 = (((v3859 * v3942) + (v3863 * v3943)) + (v3868 * v3944));
						v3853 = (((v3857 * v3942) + (v3862 * v3943)) + (v3867 * v3944));
						v3854 = (((v3856 * v3942) + (v3861 * v3943)) + (v3866 * v3944));
					}
					let v3945 = (v3848 + v3854);
					let v3946 = (v3849 + v3853);
					let v3947 = (v3850 + v3852);
					let v3948 = (v2011 - v3945);
					let v3949 = (v2010 - v3946);
					let v3950 = (v2009 - v3947);
					let v3951 = (1f / v23);
					let v3952 = (((v3950 * ((v3951 * (v2012 - v14)) - v3947)) + ((v3948 * ((v3951 * (v2014 - v12)) - v3945)) + (v3949 * ((v3951 * (v2013 - v13)) - v3946)))) / ((((v3948 * v3948) + (v3949 * v3949)) + (v3950 * v3950)) + 1e-20f));
					let v3953 = (min(max(v3952, 0f), 1f) + (-1f));
					let v3954 = (v3948 * v3953);
					let v3955 = (v3949 * v3953);
					let v3956 = (v3950 * v3953);
					let v3957 = (v2011 + v3954);
					let v3958 = (v2010 + v3955);
					let v3959 = (v2009 + v3956);
					let v3960 = ((v3956 * v3956) + ((v3954 * v3954) + (v3955 * v3955)));
					if (!(v3960 == 0f)) {
						let v3961 = colliders_[v3835 + 24u];
						let v3962 = bitcast<f32>(v3961.z);
						if (!(v3962 == 0f)) {
							let v3963 = (v2014 - v3842);
							let v3964 = (v2013 - v3843);
							let v3965 = (v2012 - v3844);
							let v3966 = (1f / v3962);
							let v3967 = (((v3965 * v3955) - (v3964 * v3956)) * v3966);
							let v3968 = (((v3963 * v3956) - (v3965 * v3954)) * v3966);
							let v3969 = (((v3964 * v3954) - (v3963 * v3955)) * v3966);
							let v3970 = signature_[15u].x;
							let v3971 = v3970 * 2u + v3833 * 31u;
							let v3972 = wide_from_float(min(max((v3954 * (-16777216f)), (-1e+15f)), 1e+15f));
							let v3973 = u32(atomicAdd(&impulse_sums_[v3971 * 2u], u32(v3972.x)));
							let v3974 = (u32((v3973 > (v3972.x ^ 4294967295u))) + vec2u(v3972.y >> 0u, 0u).x);
							if (v3974 != 0u) {
								atomicAdd(&impulse_sums_[v3971 * 2u + 1u], u32(v3974));
							}
							let v3975 = wide_from_float(min(max((v3955 * (-16777216f)), (-1e+15f)), 1e+15f));
							let v3976 = u32(atomicAdd(&impulse_sums_[v3971 * 2u + 2u], u32(v3975.x)));
							let v3977 = (u32((v3976 > (v3975.x ^ 4294967295u))) + vec2u(v3975.y >> 0u, 0u).x);
							if (v3977 != 0u) {
								atomicAdd(&impulse_sums_[v3971 * 2u + 3u], u32(v3977));
							}
							let v3978 = wide_from_float(min(max((v3956 * (-16777216f)), (-1e+15f)), 1e+15f));
							let v3979 = u32(atomicAdd(&impulse_sums_[v3971 * 2u + 4u], u32(v3978.x)));
							let v3980 = (u32((v3979 > (v3978.x ^ 4294967295u))) + vec2u(v3978.y >> 0u, 0u).x);
							if (v3980 != 0u) {
								atomicAdd(&impulse_sums_[v3971 * 2u + 5u], u32(v3980));
							}
							let v3981 = wide_from_float(min(max((v3967 * 16777216f), (-1e+15f)), 1e+15f));
							let v3982 = u32(atomicAdd(&impulse_sums_[v3971 * 2u + 6u], u32(v3981.x)));
							let v3983 = (u32((v3982 > (v3981.x ^ 4294967295u))) + vec2u(v3981.y >> 0u, 0u).x);
							if (v3983 != 0u) {
								atomicAdd(&impulse_sums_[v3971 * 2u + 7u], u32(v3983));
							}
							let v3984 = wide_from_float(min(max((v3968 * 16777216f), (-1e+15f)), 1e+15f));
							let v3985 = u32(atomicAdd(&impulse_sums_[v3971 * 2u + 8u], u32(v3984.x)));
							let v3986 = (u32((v3985 > (v3984.x ^ 4294967295u))) + vec2u(v3984.y >> 0u, 0u).x);
							if (v3986 != 0u) {
								atomicAdd(&impulse_sums_[v3971 * 2u + 9u], u32(v3986));
							}
							let v3987 = wide_from_float(min(max((v3969 * 16777216f), (-1e+15f)), 1e+15f));
							let v3988 = u32(atomicAdd(&impulse_sums_[v3971 * 2u + 10u], u32(v3987.x)));
							let v3989 = (u32((v3988 > (v3987.x ^ 4294967295u))) + vec2u(v3987.y >> 0u, 0u).x);
							if (v3989 != 0u) {
								atomicAdd(&impulse_sums_[v3971 * 2u + 11u], u32(v3989));
							}
						}
						let v3990 = inverseSqrt((v3960 + 1e-30f));
						let v3991 = colliders_[v3835 + 24u];
						if (v3991.w != 4294967295u) {
							let v3992 = (v3956 * v3990);
							let v3993 = (v3955 * v3990);
							let v3994 = (v3954 * v3990);
							let v3995 = signature_[14u].x;
							let v3996 = v3995 * 2u + v3991.w * 77u;
							let v3997 = bodies_[v3996 + 4u];
							let v3998 = bodies_[v3996 + 5u];
							let v3999 = (v2014 - bitcast<f32>(v3997.y));
							let v4000 = (v2013 - bitcast<f32>(v3998.x));
							let v4001 = (v2012 - bitcast<f32>(v3998.y));
							let v4002 = ((v3992 * v4000) - (v3993 * v4001));
							let v4003 = ((v3994 * v4001) - (v3992 * v3999));
							let v4004 = ((v3993 * v3999) - (v3994 * v4000));
							let v4005 = bodies_[v3996 + 66u];
							let v4006 = bodies_[v3996 + 67u];
							let v4007 = bodies_[v3996 + 68u];
							let v4008 = bodies_[v3996 + 69u];
							let v4009 = bodies_[v3996 + 70u];
							let v4010 = ((v4002 * (((bitcast<f32>(v4005.y) * v4002) + (v4003 * bitcast<f32>(v4007.x))) + (v4004 * bitcast<f32>(v4008.y)))) + (v4003 * (((bitcast<f32>(v4006.x) * v4002) + (v4003 * bitcast<f32>(v4007.y))) + (v4004 * bitcast<f32>(v4009.x)))));
							let v4011 = signature_[15u].x;
							let v4012 = v4011 * 2u + v3833 * 31u;
							let v4013 = ((bitcast<f32>(v4005.x) + (v4010 + (v4004 * (((v4002 * bitcast<f32>(v4006.y)) + (v4003 * bitcast<f32>(v4008.x))) + (v4004 * bitcast<f32>(v4009.y)))))) * 16777216f);
							let v4014 = wide_from_float(min(max(v4013, (-1e+15f)), 1e+15f));
							let v4015 = u32(atomicAdd(&impulse_sums_[v4012 * 2u + 12u], u32(v4014.x)));
							let v4016 = (u32((v4015 > (v4014.x ^ 4294967295u))) + vec2u(v4014.y >> 0u, 0u).x);
							if (v4016 != 0u) {
								atomicAdd(&impulse_sums_[v4012 * 2u + 13u], u32(v4016));
							}
						}
					}
					v3830 = v3959;
					v3831 = v3958;
					v3832 = v3957;
				}
				v3611 = v3830;
				v3612 = v3831;
				v3613 = v3832;
			}
			let v4017 = bitcast<f32>(signature_[0u].w);
			let v4018 = state_[v7 + 8u];
			let v4019 = (((v4018.x * u32(i32(floor(min(max((v2012 * v4017), (-1e+09f)), 1e+09f))))) + u32(i32(floor(min(max((v2014 * v4017), (-1e+09f)), 1e+09f))))) + (v4018.y * u32(i32(floor(min(max((v2013 * v4017), (-1e+09f)), 1e+09f))))));
			let v4020 = state_[v7 + 7u];
			let v4021 = (v4019 & v4020.w);
			let v4022 = signature_[19u].x;
			let v4023 = v4022 * 4u + v6;
			cell_[v4023] = v4021;
			let v4024 = signature_[20u].z;
			let v4025 = signature_[19u].z;
			let v4026 = v4025 * 4u + v4021;
			let v4027 = u32(atomicAdd(&cell_count_[v4026], u32(1u)));
			point_[v10].x = bitcast<u32>(v2014);
			point_[v10].y = bitcast<u32>(v2013);
			point_[v10].z = bitcast<u32>(v2012);
			motion_[v16].x = bitcast<u32>(v3613);
			motion_[v16].y = bitcast<u32>(v3612);
			motion_[v16].z = bitcast<u32>(v3611);
			var v4028 = v4027;
			if (signature_[20u].w != 0u) {
				let v4029 = v4024 * 4u + v4021;
				let v4030 = u32(atomicExchange(&cell_last_[v4029], u32(v6)));
				v4028 = v4030;
			}
			let v4031 = signature_[20u].x;
			let v4032 = v4031 * 4u + v6;
			arrival_[v4032] = v4028;
		}
	}
}
